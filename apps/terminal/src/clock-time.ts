import { MAX_COUNTDOWN_MS, parseDuration } from "@shadowdrop/clock";

export const CLOCK_TIME_HINT = "Give minutes, or minutes:seconds, each from 0 to 60.";

/** Milliseconds for `10` or `7:30`, or for `01:00:00` as the clock shows an hour. Null for anything else. */
export function parseClockTime(text: string): number | null {
  const fields = text.normalize("NFKC").trim().split(":");
  const hours = fields.length === 3 ? parseDuration(fields.shift() as string, "") : null;
  const [minutes = "", seconds = ""] = fields;
  const rest = parseDuration(minutes, seconds);
  if (!rest.ok || hours?.ok === false || fields.length > 2 || minutes + seconds === "") return null;
  const ms = (hours?.ms ?? 0) * 60 + rest.ms;
  return ms <= MAX_COUNTDOWN_MS ? ms : null;
}
