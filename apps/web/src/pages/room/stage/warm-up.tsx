import type { VNode } from "preact";
import { Practice } from "../../../game/local/practice";
import { MatchDeadline } from "../../../game/room/deadlines";
import { useRoom } from "../access/room-context";
import { ReadyButtons, waitingLine } from "./seat-controls";

/** Practice while waiting, with the room still in sight. */
export function WarmUp({ onClose }: { readonly onClose: () => void }): VNode {
  const { session, room, view } = useRoom();
  return (
    <div class="warm-up">
      <Practice onClose={onClose} />
      <div class="warm-up-bar">
        <p class="waiting-line" aria-live="polite">
          {waitingLine(room, view.seat)}
        </p>
        <MatchDeadline session={session} view={view} />
        <ReadyButtons />
      </div>
    </div>
  );
}
