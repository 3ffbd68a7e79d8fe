import type { VNode } from "preact";
import { Practice } from "../../../game/local/practice";
import type { Level } from "../../../game/progress/ladder";
import { MatchDeadline } from "../../../game/room/deadlines";
import { lazy } from "../../../ui/lazy";
import { useRoom } from "../access/room-context";
import { ReadyButtons, WaitingLine } from "./seat-controls";

const BotWarmUp = lazy(async () => (await import("./bot-warm-up")).BotWarmUp);

/** Practice while waiting, alone or against a bot, with the room still in sight. */
export function WarmUp({ bot, onClose }: { readonly bot: Level | null; readonly onClose: () => void }): VNode {
  const { session, view } = useRoom();
  if (bot) return <BotWarmUp level={bot} onClose={onClose} />;
  return (
    <div class="warm-up">
      <Practice onClose={onClose} />
      <div class="warm-up-bar">
        <WaitingLine />
        <MatchDeadline session={session} view={view} />
        <ReadyButtons />
      </div>
    </div>
  );
}
