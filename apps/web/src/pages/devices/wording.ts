import { locale } from "../../ui/words";

const DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };

export function dateOf(ms: number): string {
  return new Date(ms).toLocaleString(locale(), { ...DAY, hour: "numeric", minute: "2-digit" });
}

/** A code or key in fives, which are easier to copy by eye. */
export function inGroups(secret: string): string {
  return secret.replace(/.{5}(?!$)/g, "$&-");
}
