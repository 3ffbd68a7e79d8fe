import { type CountdownCommand, formatCountdown } from "@shadowdrop/clock";
import { LIMITS, liveRound, openProposal, playerAt } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useSecondsLeft } from "../../../game/room/use-seconds-left";
import { isolated } from "../../../game/room/wording";
import { useRoom } from "../access/room-context";

function wish(command: CountdownCommand): string {
  return command.type === "set" ? `set the clock to ${formatCountdown(command.ms)}` : `${command.type} the clock`;
}

/** A change to a timed match's clock that one player wants. In a round only the log tells, or asking would be a way to distract. */
export function ClockProposal(): VNode | null {
  const { session, view, room, ask } = useRoom();
  const proposal = view.seat === null || liveRound(room) ? null : openProposal(room, room.clock.proposal?.at ?? 0);
  const seconds = useSecondsLeft({ session, view }, proposal && proposal.at + LIMITS.proposalMs);
  if (!proposal || !seconds) return null;
  const { seat, command } = proposal;
  if (seat === view.seat) return <p class="proposal">You asked to {wish(command)}. It takes both players.</p>;
  // Or a harmless wish could be swapped for another under a finger that is on its way.
  const isNew = seconds * 1000 >= LIMITS.proposalMs;
  return (
    <p class="proposal">
      <span>
        {isolated(playerAt(room, seat)?.name)} asks to {wish(command)}
      </span>
      <button type="button" class="button small" disabled={isNew} onClick={() => ask({ type: "clock", command })}>
        Agree
      </button>
    </p>
  );
}
