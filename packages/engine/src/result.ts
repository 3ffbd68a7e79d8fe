import { otherSeat, type Round, type Seat } from "./round";

/** Actions can prove only `topOut`. The others are the word of whoever ran the round. */
export const RESULT_REASONS = ["topOut", "forfeit", "resign", "timeLimit"] as const;

/** How a round ended. A round that goes on has null in its place. */
export interface Result {
  /** Null for a draw. */
  readonly winner: Seat | null;
  readonly reason: (typeof RESULT_REASONS)[number];
}

/** An attack this close before a top-out may still have been on its way, so the survivor need not take it. */
const ATTACK_GRACE_MS = 1000;

/** The result that the actions prove, or null while they prove none. Further actions never change it. */
export function resultOf({ boards, incoming }: Round): Result | null {
  const first = boards[0].toppedOutAt ?? Number.POSITIVE_INFINITY;
  const second = boards[1].toppedOutAt ?? Number.POSITIVE_INFINITY;
  if (first === second) return Number.isFinite(first) ? { winner: null, reason: "topOut" } : null;

  const fallen: Seat = first < second ? 0 : 1;
  const fellAt = Math.min(first, second);
  const survivor = otherSeat(fallen);
  const oldestUntaken = incoming[survivor][0];
  if (oldestUntaken && oldestUntaken.timeMs < fellAt - ATTACK_GRACE_MS) {
    return boards[survivor].toppedOutAt === null ? null : { winner: fallen, reason: "topOut" };
  }
  return boards[survivor].timeMs >= fellAt ? { winner: survivor, reason: "topOut" } : null;
}
