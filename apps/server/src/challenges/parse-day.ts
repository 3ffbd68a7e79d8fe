import { withPlainDigits } from "@shadowdrop/clock";
import { dayOf } from "../storage/archive/challenges/spans";

const YEAR_FIRST = /^(\d{4})(?:(\d\d)(\d\d)|[\p{Pd}/. ](\d\d?)[\p{Pd}/. ](\d\d?))\.?$/u;

/** A day as YYYY-MM-DD, from one that is written year first with any common separator. Null if there is no such day. */
export function parseDay(text: string): string | null {
  const [, year, ...parts] = YEAR_FIRST.exec(withPlainDigits(text).trim()) ?? [];
  const day = [year, ...parts.filter(Boolean).map((part) => part.padStart(2, "0"))].join("-");
  const dateMs = Date.parse(day);
  // Date.parse takes 30 February for a day in March.
  return dateMs >= 0 && dayOf(dateMs) === day ? day : null;
}
