import { formatCountdown } from "@shadowdrop/clock";
import { LIMITS, liveRound, openProposal, playerAt } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useSecondsLeft } from "../../../game/room/use-seconds-left";
import { isolated } from "../../../game/room/wording";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

/** A change to a timed match's clock that one player wants. In a round only the log tells, or asking would be a way to distract. */
export function ClockProposal(): VNode | null {
  const { session, view, room, ask } = useRoom();
  const proposal = view.seat === null || liveRound(room) ? null : openProposal(room, room.clock.proposal?.at ?? 0);
  const seconds = useSecondsLeft({ session, view }, proposal && proposal.at + LIMITS.proposalMs);
  if (!proposal || !seconds) return null;
  const { seat, command } = proposal;
  const wish = {
    wish: command.type,
    time: formatCountdown(command.type === "set" ? command.ms : 0),
    name: isolated(playerAt(room, seat)?.name),
  };
  if (seat === view.seat)
    return (
      <p class="proposal">
        {t(
          "You asked to {wish, select, set {set the clock to {time}} start {start the clock} other {pause the clock}}. It takes both players.",
          wish,
        )}
      </p>
    );
  // Or a harmless wish could be swapped for another under a finger that is on its way.
  const isNew = seconds * 1000 >= LIMITS.proposalMs;
  return (
    <p class="proposal">
      <span>
        {
          {
            set: t("{name} asks to set the clock to {time}", wish),
            start: t("{name} asks to start the clock", wish),
            pause: t("{name} asks to pause the clock", wish),
          }[command.type]
        }
      </span>
      <button type="button" class="button small" disabled={isNew} onClick={() => ask({ type: "clock", command })}>
        {t("Agree")}
      </button>
    </p>
  );
}
