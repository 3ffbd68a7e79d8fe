import { type CountdownCommand, formatCountdown } from "@shadowdrop/clock";
import { LIMITS, openProposal, playerAt } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useSecondsLeft } from "../../../game/room/use-seconds-left";
import { isolated } from "../../../game/room/wording";
import { useRoom } from "../access/room-context";

function wish(command: CountdownCommand): string {
  return command.type === "set" ? `set the clock to ${formatCountdown(command.ms)}` : `${command.type} the clock`;
}

/** For the players of a timed match: a change to its clock that one of them wants. */
export function ClockProposal(): VNode | null {
  const { session, view, room, ask } = useRoom();
  const proposal = view.seat === null ? null : openProposal(room, room.clock.proposal?.at ?? 0);
  const seconds = useSecondsLeft({ session, view }, proposal && proposal.at + LIMITS.proposalMs);
  if (!proposal || !seconds) return null;
  const { seat, command } = proposal;
  if (seat === view.seat) return <p>You asked to {wish(command)}. It takes both players.</p>;
  return (
    <p class="proposal">
      {isolated(playerAt(room, seat)?.name)} asks to {wish(command)}
      <button type="button" class="button small" onClick={() => ask({ type: "clock", command })}>
        Agree
      </button>
    </p>
  );
}
