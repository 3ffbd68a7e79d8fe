import * as must from "@shadowdrop/checks";
import { withPlainDigits } from "./digits";

const FIELD_LIMIT = 60;

/** The first field at fault, with an English `message` fit to show beside it. */
export interface DurationError {
  readonly code: "notAWholeNumber" | "outOfRange";
  readonly field: "minutes" | "seconds";
  readonly message: string;
}

/** `ms` is whole seconds' worth, from 0 to `MAX_COUNTDOWN_MS`. */
export type ParsedDuration =
  { readonly ok: true; readonly ms: number } | { readonly ok: false; readonly error: DurationError };

function parseField(field: DurationError["field"], text: string): number | DurationError {
  const label = field === "minutes" ? "Minutes" : "Seconds";
  const digits = withPlainDigits(text);
  // Three zeros after a separator may be a thousand.
  if (!/^([+-]?\d+(\.0{0,2})?)?$/.test(digits)) {
    return { code: "notAWholeNumber", field, message: `${label} must be a whole number from 0 to ${FIELD_LIMIT}.` };
  }
  const value = Number(digits);
  if (value >= 0 && value <= FIELD_LIMIT) return Math.abs(value);
  return { code: "outOfRange", field, message: `${label} must be from 0 to ${FIELD_LIMIT}.` };
}

/** Reads the two fields of a prompt. Each is 0 to 60, and empty means 0. */
export function parseDuration(minutesText: string, secondsText: string): ParsedDuration {
  must.beText("minutesText", minutesText);
  must.beText("secondsText", secondsText);
  const minutes = parseField("minutes", minutesText);
  if (typeof minutes !== "number") return { ok: false, error: minutes };
  const seconds = parseField("seconds", secondsText);
  if (typeof seconds !== "number") return { ok: false, error: seconds };
  return { ok: true, ms: (minutes * 60 + seconds) * 1000 };
}
