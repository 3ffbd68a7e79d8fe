import { otherSeat, type Pair, type Seat } from "@shadowdrop/engine";
import type { Rating, RatingChange } from "@shadowdrop/protocol";
import type { RatingColumns, Tables } from "../schema";
import { afterAbsence, afterGames, establishedForMs, type Glicko, isProvisional, NEWCOMER } from "./glicko";

const LISTED_FOR_MS = 30 * 86_400_000;
const OPPONENTS_TO_BE_LISTED = 5;

export type RatedRound = Pick<Tables["rounds"], "first_id" | "second_id" | "winner" | "ended_at">;

/** Where a player stood after their `number`th rated round. */
export type Rated = RatingColumns & Pick<Tables["appearances"], "number" | "ended_at">;

export function playerIdsOf({ first_id, second_id }: RatedRound): Pair<string> {
  return [first_id, second_id];
}

function glickoAt(last: Rated | undefined, dateMs: number): Glicko {
  return last ? afterAbsence(last, dateMs - last.ended_at) : NEWCOMER;
}

export function opponentsOf(rated: Rated | undefined): string[] {
  return rated?.opponents.split(" ") ?? [];
}

/** Storing a round and recomputing it both come through here, and it reads no clock, so they agree exactly. */
export function ratedAfter(round: RatedRound, before: Pair<Rated | undefined>): Pair<Rated> {
  const { winner, ended_at } = round;
  const glickos = [glickoAt(before[0], ended_at), glickoAt(before[1], ended_at)] as const;
  const step = Math.max(before[0]?.step ?? 0, before[1]?.step ?? 0) + 1;
  const after = (seat: Seat): Rated => {
    const score = winner === null ? 0.5 : Number(winner === seat);
    const glicko = afterGames(glickos[seat], [[glickos[otherSeat(seat)], score]]);
    const met = new Set([...opponentsOf(before[seat]), playerIdsOf(round)[otherSeat(seat)]]);
    return {
      ...glicko,
      change: glicko.value - glickos[seat].value,
      opponents: [...met].slice(0, OPPONENTS_TO_BE_LISTED).join(" "),
      step,
      number: (before[seat]?.number ?? 0) + 1,
      ended_at,
    };
  };
  return [after(0), after(1)];
}

/** When the player leaves the leaderboard unless they play again, or null if they are not on it. */
export function listedUntil(last: Rated): number | null {
  if (isProvisional(last.deviation) || opponentsOf(last).length < OPPONENTS_TO_BE_LISTED) return null;
  return last.ended_at + Math.floor(Math.min(LISTED_FOR_MS, establishedForMs(last)));
}

function toHundredths(figure: number): number {
  return Math.round(figure * 100) / 100;
}

export function ratingAt(last: Rated, dateMs: number): Rating {
  const { value, deviation } = glickoAt(last, dateMs);
  const figures = { value: toHundredths(value), deviation: toHundredths(deviation) };
  return { ...figures, provisional: isProvisional(deviation), rounds: last.number };
}

export function changeOf({ value, change, deviation }: Pick<Rated, "value" | "change" | "deviation">): RatingChange {
  return { value: toHundredths(value), change: toHundredths(change), provisional: isProvisional(deviation) };
}
