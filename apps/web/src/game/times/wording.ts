import { locale, t } from "../../ui/words";
import { printDuration } from "../summary/figures";

const DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", timeZone: "UTC" };

/** Such as `29 December` for `2026-12-29`, in every time zone. */
export function printDay(day: string, year?: "numeric"): string {
  return new Date(day).toLocaleDateString(locale(), { ...DAY, year });
}

export function printTime(timeMs: number): string {
  return printDuration(timeMs, 2);
}

export function printTries(tries: number): string {
  return t("{tries, plural, one {# try} other {# tries}}", { tries });
}

/** Rounded up to the minute, so that it never says that no time is left while some is. */
export function printTimeLeft(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48)
    return t("after the word in|{days, plural, one {# day} other {# days}}", { days: Math.floor(hours / 24) });
  return hours > 0 ? t("{hours} h {minutes} min", { hours, minutes: minutes % 60 }) : t("{minutes} min", { minutes });
}
