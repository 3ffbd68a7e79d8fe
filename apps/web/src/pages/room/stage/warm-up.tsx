import type { VNode } from "preact";
import { Practice } from "../../../game/local/practice";
import { useRoom } from "../access/room-context";
import { ReadyButtons, waitingLine } from "./seat-controls";

/** Practice while waiting, with the room still in sight. */
export function WarmUp({ onClose }: { readonly onClose: () => void }): VNode {
  const { room, view } = useRoom();
  return (
    <div class="warm-up">
      <Practice onClose={onClose} />
      <div class="warm-up-bar">
        <p class="waiting-line" aria-live="polite">
          {waitingLine(room, view.seat)}
        </p>
        <ReadyButtons />
      </div>
    </div>
  );
}
