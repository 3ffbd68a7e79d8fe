import * as must from "@shadowdrop/checks";
import { type Countdown, endsAt, remainingAt } from "./countdown";
import { type Ease, NO_EASE, timeToMove } from "./ease";
import { shownSeconds } from "./format";
import { type LocalTime, localTime } from "./time";

/** While it eases, a second on screen lasts about 0.9 or 1.1 s. */
const EASE_RATE = 0.1;
const HOLD_RATE = 1;

/** Past this error the display jumps forward or stands still, since easing would take too long. */
const EASE_LIMIT_MS = 1000;

/** Covers rounding, so that the text has surely changed at the time that `nextSecondAt` names. */
const ROUNDING_MS = 0.001;

/** What one screen shows. Read it with `remainingAt`. */
export interface CountdownDisplay extends Countdown<LocalTime> {
  readonly ease: Ease;
}

/** For a deliberate change: the display moves at once. */
export function showCountdown(countdown: Countdown<LocalTime> | null, now: LocalTime): CountdownDisplay {
  must.beFinite("now", now);
  const remainingMs = remainingAt(countdown, now);
  if (!countdown?.running || remainingMs === 0) return { remainingMs, running: false, at: now, ease: NO_EASE };
  return { remainingMs: countdown.remainingMs, running: true, at: countdown.at, ease: NO_EASE };
}

/**
 * For a new reading of the countdown already shown. While that runs, the display never goes back up.
 * A paused countdown has one exact value, which every screen takes as it is.
 */
export function reanchor(
  display: CountdownDisplay,
  countdown: Countdown<LocalTime> | null,
  now: LocalTime,
): CountdownDisplay {
  must.beFinite("now", now);
  const end = endsAt(countdown);
  if (end === null) return showCountdown(countdown, now);
  const remainingMs = remainingAt(display, now);
  const behindMs = remainingMs - (end - now);
  if (behindMs > EASE_LIMIT_MS) return showCountdown(countdown, now);
  const rate = behindMs < -EASE_LIMIT_MS ? HOLD_RATE : EASE_RATE;
  return { remainingMs, running: remainingMs > 0, at: now, ease: { behindMs, rate } };
}

/** When the text next changes, or null if it will not. */
export function nextSecondAt(display: CountdownDisplay, now: LocalTime): LocalTime | null {
  const seconds = shownSeconds(remainingAt(display, now));
  if (!display.running || seconds === 0) return null;
  const changesAt = localTime(display.at + timeToMove(display.ease, display.remainingMs - (seconds - 1) * 1000));
  return shownSeconds(remainingAt(display, changesAt)) < seconds ? changesAt : localTime(changesAt + ROUNDING_MS);
}
