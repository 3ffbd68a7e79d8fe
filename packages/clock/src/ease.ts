/** How a clock that is wrong comes right: by running fast or slow, so that it never steps. */
export interface Ease {
  /** The time to be gained, or lost if negative. */
  readonly behindMs: number;
  /** The share by which the clock's speed may differ from true until then. At 1, a clock that is ahead stands still. */
  readonly rate: number;
}

export const NO_EASE: Ease = { behindMs: 0, rate: 0 };

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** How far the eased clock moves in `elapsedMs` of true time. */
export function easedMs({ behindMs, rate }: Ease, elapsedMs: number): number {
  return clamp(elapsedMs + behindMs, elapsedMs * (1 - rate), elapsedMs * (1 + rate));
}

/** The inverse of `easedMs`, for a positive distance. */
export function timeToMove({ behindMs, rate }: Ease, distanceMs: number): number {
  return clamp(distanceMs - behindMs, distanceMs / (1 + rate), distanceMs / (1 - rate));
}
