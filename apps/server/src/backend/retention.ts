import type { Reading } from "../storage/archive/calendar";

export const DAY_MS = 86_400_000;
/** A longer step from one reading to the next is a gap: the server was off or asleep, or the calendar jumped. */
const LONGEST_STEP_MS = DAY_MS / 2;
/** A gap counts once the calendar has gone on from it for this long, so that there is time to put it right. */
const GAP_BELIEVED_AFTER_MS = 5 * DAY_MS;
/** Longer than a summer break. A longer gap never counts. */
const LONGEST_GAP_MS = 100 * DAY_MS;

/** Where a gap really began: a calendar that was behind and is put right passes again what it had already counted. */
function startOfGap(earlier: readonly Reading[], endsAt: number): number {
  return earlier.reduce(
    (latest, { dateMs }) => (dateMs <= endsAt ? Math.max(latest, dateMs) : latest),
    Number.NEGATIVE_INFINITY,
  );
}

/**
 * The moment before which everything is surely `ageMs` old, or null if there is none. `readings` are in the order in
 * which they were taken, and the last is of now. Time counts only as far as they account for it.
 */
export function cutoffOf(readings: readonly Reading[], ageMs: number): Reading | null {
  const now = readings.at(-1) as Reading;
  /** Time past this has been taken back. */
  let earliestDate = now.dateMs;
  let plausibleMs = 0;
  let countedMs = 0;
  for (let index = readings.length - 1; index > 0; index--) {
    const [from, to] = [readings[index - 1], readings[index]] as [Reading, Reading];
    const stepMs = to.dateMs - from.dateMs;
    const isGap = stepMs > LONGEST_STEP_MS;
    const start = isGap ? startOfGap(readings.slice(0, index), to.dateMs) : from.dateMs;
    const passedMs = stepMs > LONGEST_GAP_MS ? 0 : Math.max(0, earliestDate - start);
    if (!isGap || plausibleMs >= GAP_BELIEVED_AFTER_MS) countedMs += passedMs;
    plausibleMs += passedMs;
    earliestDate = Math.min(earliestDate, from.dateMs);
    if (countedMs >= ageMs) return { relayMs: Math.min(from.relayMs, now.relayMs - ageMs), dateMs: earliestDate };
  }
  return null;
}
