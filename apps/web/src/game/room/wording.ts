import type { RoomView } from "@shadowdrop/client";
import { otherSeat, type Result, SEATS, type Seat } from "@shadowdrop/engine";
import {
  endingOf,
  goalOf,
  liveRound,
  type Match,
  type MatchResult,
  outgoingSeat,
  playerAt,
  type RoomState,
} from "@shadowdrop/protocol";
import { t } from "../../ui/words";

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolated(name: string | undefined): string {
  return `\u2068${name ?? t("Someone")}\u2069`;
}

/** The room knows of a change of name before the guest's own record does. */
export function ownName({ room, guest }: RoomView): string | undefined {
  return (room?.members.find(({ id }) => id === guest?.id) ?? guest)?.name;
}

/** Its player's name, or its number while it is free. */
export function seatName(room: RoomState, seat: Seat): string {
  return isolated(playerAt(room, seat)?.name ?? t("seat {seat}", { seat: seat + 1 }));
}

function stakeOf({ match, settings, clock }: RoomState): string | null {
  if (match?.result) return t("match over");
  if (settings.timed && clock.calledAt !== null) return t("time is up");
  const goal = goalOf(settings);
  if (goal === null || goal === 1) return null;
  return match && Math.max(...match.wins) === goal - 1 ? t("match point") : t("first to {goal}", { goal });
}

/** The round in play or just finished, and what hangs on it. */
export function roundCaption(room: RoomState): string {
  const number = Math.max(1, (room.match?.rounds ?? 0) + (liveRound(room) ? 1 : 0));
  const stake = stakeOf(room);
  return t("Round {number}", { number }) + (stake ? ` · ${stake}` : "");
}

/** A player as a sentence names them. `who` is "you" for the reader, since a verb may change with it. */
type Subject = { readonly who: "you" | "other"; readonly name: string };

function lossOf(reason: Result["reason"], loser: Subject | { readonly who: "both" }): string {
  return {
    topOut: t("{who, select, you {You} both {Both players} other {{name}}} topped out.", loser),
    resign: t("{who, select, you {You} both {Both players} other {{name}}} resigned.", loser),
    forfeit: t("{who, select, you {You} both {Both players} other {{name}}} forfeited for lateness.", loser),
    timeLimit: t("{who, select, you {You} both {Both players} other {{name}}} reached the time limit.", loser),
  }[reason];
}

function matchOutcome({ wins }: Match, result: MatchResult, subjectAt: (seat: Seat) => Subject): string {
  const ending = endingOf({ wins, result });
  const first = result.winner ?? 0;
  const score = `${wins[first]}–${wins[otherSeat(first)]}`;
  const winner = { ...subjectAt(first), score };
  if (ending === "void") return t("The match was cut short at {score}, with no winner.", { score });
  if (ending === "forfeit") return t("{who, select, you {You} other {{name}}} took the match by forfeit.", winner);
  const outcome =
    result.winner === null
      ? t("The match was drawn {score}", { score })
      : t("{who, select, you {You} other {{name}}} took the match {score}", winner);
  return t(
    "{ending, select, time {{outcome} on time.} left {{outcome}, as a seat was left.} ended {{outcome}, which the host ended.} idle {{outcome}, as neither player got ready.} other {{outcome}.}}",
    { ending, outcome },
  );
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
  const subjectAt = (seat: Seat): Subject => ({
    who: seat === own ? "you" : "other",
    name: isolated(players[seat].name),
  });

  const { winner } = result;
  const details = played
    ? [lossOf(played.reason, winner === null ? { who: "both" } : subjectAt(otherSeat(winner)))]
    : [];
  if (match.result) details.push(matchOutcome(match, match.result, subjectAt));
  else if (room.settings.timed && room.clock.calledAt !== null) {
    const isLevel = match.wins[0] === match.wins[1];
    details.push(
      isLevel
        ? t("Time is up and the score is level: one more round decides.")
        : t("Time is up: one last round is played."),
    );
  }
  const outgoing = outgoingSeat(room);
  if (outgoing !== null)
    details.push(
      t("{who, select, you {You} other {{name}}} will now make way for the next player.", subjectAt(outgoing)),
    );

  if (winner === null) return { headline: played ? t("result|Draw") : t("No winner"), won: null, details };
  if (own === undefined) return { headline: t("{name} won", subjectAt(winner)), won: null, details };
  return { headline: winner === own ? t("You won") : t("You lost"), won: winner === own, details };
}
