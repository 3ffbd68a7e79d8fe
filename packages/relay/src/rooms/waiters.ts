import type { Guest } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";

/** What someone with no rating counts as. */
export const UNRATED = 1500;

/** Someone who asks for a quick match. */
export interface Seeker {
  readonly guest: Guest;
  readonly rating: number;
  readonly waitedMs: number;
}

/** The one person seated in a public room. */
export interface Waiter {
  readonly id: string;
  readonly since: number;
  rating: number;
}

/** A waiter's room, as it looks to one seeker. */
export interface Offer {
  readonly code: string;
  /** Between the two ratings. */
  readonly gap: number;
  /** The waiter's. */
  readonly waitedMs: number;
  readonly isNearEnough: boolean;
}

export interface Offers {
  /** The room in which the seeker already waits. */
  readonly own: string | null;
  readonly others: readonly Offer[];
}

function acceptedGap(waitedMs: number): number {
  const { ratingGap, ratingGapEachSecond, anyGapAfterMs } = RELAY_LIMITS;
  return waitedMs >= anyGapAfterMs ? Number.POSITIVE_INFINITY : ratingGap + (ratingGapEachSecond * waitedMs) / 1000;
}

/** The longer of the two waits counts, so neither can keep the other waiting by starting afresh. */
export function offerTo(seeker: Seeker, code: string, waiter: Waiter, now: number): Offer {
  const gap = Math.abs(seeker.rating - waiter.rating);
  const waitedMs = now - waiter.since;
  return { code, gap, waitedMs, isNearEnough: gap <= acceptedGap(Math.max(waitedMs, seeker.waitedMs)) };
}

/** Of those near enough, the nearest rating, and of equals the longest wait. */
export function byPreference(a: Omit<Offer, "code">, b: Omit<Offer, "code">): number {
  return Number(b.isNearEnough) - Number(a.isNearEnough) || a.gap - b.gap || b.waitedMs - a.waitedMs;
}
