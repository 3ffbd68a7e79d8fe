const WARNING_MS = 15 * 60_000;
/** A tab that slept through the warning does not give it afterwards. */
const STALE_MS = 5000;

/** What a screen's table clock showed at one instant. */
export interface ClockReading {
  readonly remainingMs: number;
  readonly running: boolean;
  readonly revision: number;
}

/** Whether the clock ran down through 15:00 from one reading to the next, and was not put there. */
export function ranThroughWarning(before: ClockReading, after: ClockReading): boolean {
  const ranOn = before.running && after.running && before.revision === after.revision;
  const pastMs = WARNING_MS - after.remainingMs;
  return ranOn && before.remainingMs > WARNING_MS && pastMs >= 0 && pastMs < STALE_MS;
}
