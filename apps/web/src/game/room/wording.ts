import type { RoomView } from "@shadowdrop/client";
import { otherSeat, type Result, SEATS, type Seat } from "@shadowdrop/engine";
import {
  endingOf,
  goalOf,
  liveRound,
  type Match,
  type MatchResult,
  outgoingSeat,
  type RoomState,
} from "@shadowdrop/protocol";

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
const MATCH_ENDINGS = {
  goal: "",
  time: " on time",
  left: ", as a seat was left",
  ended: ", which the host ended",
  idle: ", as neither player got ready",
};

function matchOutcome({ wins }: Match, result: MatchResult, who: (seat: Seat) => string): string {
  const ending = endingOf({ wins, result });
  const { winner } = result;
  const score = `${wins[winner ?? 0]}–${wins[otherSeat(winner ?? 0)]}`;
  if (ending === "void") return `The match was cut short at ${score}, with no winner.`;
  if (ending === "forfeit") return `${who(winner ?? 0)} took the match by forfeit.`;
  return `${winner === null ? "The match was drawn" : `${who(winner)} took the match`} ${score}${MATCH_ENDINGS[ending]}.`;
}

export interface Verdict {
  readonly headline: string;
  /** Null for a draw, and for someone who did not play. */
  readonly won: boolean | null;
  readonly details: readonly string[];
}

/** The finished round or match as the guest `me` should read it, or null if there is none. */
export function verdictOf(room: RoomState, me: string | undefined): Verdict | null {
  const { round, match } = room;
  // A match that someone forfeits is bigger news than the round before.
  const isForfeit = match?.result && endingOf({ wins: match.wins, result: match.result }) === "forfeit";
  const played = isForfeit ? null : round?.result;
  const result = played ?? match?.result;
  if (!match || !result) return null;
  const { players } = match;
  const own = SEATS.find((seat) => players[seat].id === me);
  const who = (seat: Seat): string => (seat === own ? "You" : isolated(players[seat].name));

  const { winner } = result;
  const details = played
    ? [`${winner === null ? "Both players" : who(otherSeat(winner))} ${LOSSES[played.reason]}.`]
    : [];
  if (match.result) details.push(matchOutcome(match, match.result, who));
  else if (room.settings.timed && room.clock.calledAt !== null) {
    const isLevel = match.wins[0] === match.wins[1];
    details.push(
      isLevel ? "Time is up and the score is level: one more round decides." : "Time is up: one last round is played.",
    );
  }
  const outgoing = outgoingSeat(room);
  if (outgoing !== null) details.push(`${who(outgoing)} will now make way for the next player.`);

  if (winner === null) return { headline: played ? "Draw" : "No winner", won: null, details };
  if (own === undefined) return { headline: `${who(winner)} won`, won: null, details };
  return { headline: winner === own ? "You won" : "You lost", won: winner === own, details };
}
