import * as must from "@shadowdrop/checks";
import { type Ease, easedMs, NO_EASE } from "./ease";

export const DEFAULT_COUNTDOWN_MS = 50 * 60_000;
/** 60 minutes and 60 seconds, the most that the two fields of a prompt can hold. */
export const MAX_COUNTDOWN_MS = 61 * 60_000;

/** So many milliseconds left as of `at`. Wherever one is asked for, null means that nobody has set it. */
export interface Countdown<Time extends number> {
  readonly remainingMs: number;
  readonly running: boolean;
  readonly at: Time;
}

/** `set` also pauses, and takes 0 to `MAX_COUNTDOWN_MS`. `start` does nothing at zero. */
export type CountdownCommand =
  { readonly type: "set"; readonly ms: number } | { readonly type: "start" } | { readonly type: "pause" };

function isCountdown(countdown: Countdown<number> | null): boolean {
  if (!countdown) return countdown === null;
  return (
    countdown.remainingMs >= 0 &&
    Number.isFinite(countdown.remainingMs) &&
    (!countdown.running || Number.isFinite(countdown.at))
  );
}

const A_COUNTDOWN = "null, or { remainingMs, running, at } with finite times and remainingMs 0 or more";

const COMMAND_TYPES = ["set", "start", "pause"];

/** Reads a countdown or a display. Never negative, and never above `remainingMs`. */
export function remainingAt<Time extends number>(
  countdown: (Countdown<Time> & { readonly ease?: Ease }) | null,
  now: NoInfer<Time>,
): number {
  must.be("countdown", countdown, isCountdown, A_COUNTDOWN);
  if (countdown === null) return DEFAULT_COUNTDOWN_MS;
  if (!countdown.running) return countdown.remainingMs;
  must.beNumber("now", now);
  if (now <= countdown.at) return countdown.remainingMs;
  return Math.max(0, countdown.remainingMs - easedMs(countdown.ease ?? NO_EASE, now - countdown.at));
}

/** When it reaches zero, or null if it is not running. */
export function endsAt<Time extends number>(countdown: Countdown<Time> | null): Time | null {
  must.be("countdown", countdown ?? null, isCountdown, A_COUNTDOWN);
  return countdown?.running ? ((countdown.at + countdown.remainingMs) as Time) : null;
}

/**
 * Returns the very same value if the command changes nothing, so that two people pressing together make one event.
 * Setting always makes a new, paused value, and throws a RangeError outside 0 to `MAX_COUNTDOWN_MS`.
 */
export function applyCommand<Time extends number>(
  countdown: Countdown<Time> | null,
  command: CountdownCommand,
  now: Time,
): Countdown<Time> | null {
  must.beOneOf("command.type", command.type, COMMAND_TYPES);
  must.beFinite("now", now);
  const remainingMs = remainingAt(countdown, now);
  switch (command.type) {
    case "set":
      must.beFinite("command.ms", command.ms, 0, MAX_COUNTDOWN_MS);
      return { remainingMs: command.ms, running: false, at: now };
    case "start":
      return countdown?.running || remainingMs === 0 ? countdown : { remainingMs, running: true, at: now };
    case "pause":
      return countdown?.running ? { remainingMs, running: false, at: now } : countdown;
  }
}
