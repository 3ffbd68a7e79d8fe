import type { RoomView } from "@shadowdrop/client";
import { otherSeat, type Result, SEATS, type Seat } from "@shadowdrop/engine";
import { goalOf, liveRound, type MatchResult, outgoingSeat, type RoomState } from "@shadowdrop/protocol";

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolated(name: string | undefined): string {
  return `\u2068${name ?? "Someone"}\u2069`;
}

/** The room knows of a change of name before the guest's own record does. */
export function ownName({ room, guest }: RoomView): string | undefined {
  return (room?.members.find(({ id }) => id === guest?.id) ?? guest)?.name;
}

function stakeOf({ match, settings, clock }: RoomState): string | null {
  if (match?.result) return "match over";
  if (settings.timed && clock.calledAt !== null) return "time is up";
  const goal = goalOf(settings);
  if (goal === null || goal === 1) return null;
  return match && Math.max(...match.wins) === goal - 1 ? "match point" : `first to ${goal}`;
}

/** The round in play or just finished, and what hangs on it. */
export function roundCaption(room: RoomState): string {
  const number = Math.max(1, (room.match?.rounds ?? 0) + (liveRound(room) ? 1 : 0));
  const stake = stakeOf(room);
  return stake ? `Round ${number} · ${stake}` : `Round ${number}`;
}

const LOSSES: Readonly<Record<Result["reason"], string>> = {
  topOut: "topped out",
  resign: "resigned",
  forfeit: "forfeited for lateness",
  timeLimit: "reached the time limit",
};
const MATCH_ENDINGS: Readonly<Record<MatchResult["reason"], string>> = {
  goal: "",
  time: " on time",
  left: ", as a seat was left",
  ended: ", which the host ended",
};

export interface Verdict {
  readonly headline: string;
  /** Null for a draw, and for someone who did not play. */
  readonly won: boolean | null;
  readonly details: readonly string[];
}

/** The finished round as the guest `me` should read it, or null if there is none. */
export function verdictOf(room: RoomState, me: string | undefined): Verdict | null {
  const { round, match } = room;
  if (!round?.result) return null;
  const { winner, reason } = round.result;
  const own = SEATS.find((seat) => round.players[seat].id === me);
  const who = (seat: Seat): string => (seat === own ? "You" : isolated(round.players[seat].name));

  const details = [`${winner === null ? "Both players" : who(otherSeat(winner))} ${LOSSES[reason]}.`];
  if (match?.result) {
    const { winner: champion, reason: ending } = match.result;
    const score = `${match.wins[champion ?? 0]}–${match.wins[otherSeat(champion ?? 0)]}`;
    const outcome = champion === null ? "The match was drawn" : `${who(champion)} took the match`;
    details.push(`${outcome} ${score}${MATCH_ENDINGS[ending]}.`);
  } else if (room.settings.timed && room.clock.calledAt !== null) {
    details.push("Time is up and the score is level: one more round decides.");
  }
  const outgoing = outgoingSeat(room);
  if (outgoing !== null) details.push(`${who(outgoing)} will now make way for the next player.`);

  if (winner === null) return { headline: "Draw", won: null, details };
  if (own === undefined) return { headline: `${who(winner)} won`, won: null, details };
  return { headline: winner === own ? "You won" : "You lost", won: winner === own, details };
}
