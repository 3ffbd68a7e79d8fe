import { printDuration } from "../summary/figures";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/** `29 December` for `2026-12-29`, the same on the server and in every browser. */
export function printDay(day: string): string {
  return DAY.format(new Date(day));
}

export function printTime(timeMs: number): string {
  return printDuration(timeMs, 2);
}

export function printTries(tries: number): string {
  return tries === 1 ? "1 try" : `${tries} tries`;
}

/** Rounded up to the minute, so that it never says that no time is left while some is. */
export function printTimeLeft(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
