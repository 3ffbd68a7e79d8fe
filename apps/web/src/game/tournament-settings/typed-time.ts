import { formatCountdown, withPlainDigits } from "@shadowdrop/clock";
import { t } from "../../ui/words";

const AS_ON_A_CLOCK = /^(?:(\d+):(?=\d+:))?(\d*):([0-5]\d)(?:m|mins?|minutes?)?$/;
const WITH_UNITS =
  /^(?:(\d+)(?:h|hrs?|hours?))?(?:(\d*\.\d0?|\d+\.00|\d+)(?:m|mins?|minutes?|'|$))?(?:(\d+)(?:s|secs?|seconds?|"|$))?$/;
const NOTHING = /^(|none|no|off|-)$/;

/** Null for "none" or nothing, and NaN for what is no time. A bare number is minutes. */
function msOf(typed: string): number | null {
  // "10 30" must not become 1030 minutes.
  const text = withPlainDigits(typed)
    .toLowerCase()
    .replace(/(\d)\s+(?=\d)/g, "$1:")
    .replace(/\s/g, "");
  if (NOTHING.test(text)) return null;
  const parts = AS_ON_A_CLOCK.exec(text) ?? WITH_UNITS.exec(text);
  // 10.30 is 10:30 to some and 10:18 to others.
  if (!parts || /\.[1-9]0/.test(text)) return Number.NaN;
  const [hours = 0, minutes = 0, seconds = 0] = parts.slice(1).map((part) => Number(part ?? 0));
  return Math.round(hours * 3600 + minutes * 60 + seconds) * 1000;
}

export interface TimeRange {
  readonly leastMs: number;
  readonly mostMs: number;
  /** Whether the field may be left empty. */
  readonly isOptional?: boolean;
}

/** Reads "10", "7.5", "7:30", "90 s" or "1 h" as ms, an empty field as null, and anything else as why it will not do. */
export function readTime(typed: string, { leastMs, mostMs, isOptional = false }: TimeRange): number | null | string {
  const ms = msOf(typed);
  if (isOptional && (ms === null || (ms === 0 && leastMs > 0))) return null;
  if (ms === null || Number.isNaN(ms)) return t("Type minutes, such as 10, or minutes and seconds, such as 7:30.");
  if (ms >= leastMs && ms <= mostMs) return ms;
  return t("The time must be from {least} to {most} minutes.", {
    least: formatCountdown(leastMs),
    most: mostMs / 60_000,
  });
}

/** A whole number in the digits of any script, or null if it is none from `least` to `most`. */
export function readCount(typed: string, least: number, most: number): number | null {
  const digits = withPlainDigits(typed);
  return /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most ? Number(digits) : null;
}
