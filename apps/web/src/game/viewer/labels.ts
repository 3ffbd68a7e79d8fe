import type { Replay } from "@shadowdrop/replay";
import { locale, t } from "../../ui/words";
import { isolated } from "../room/wording";
import { shownName } from "../summary/outcomes";

/** A file may name a mode of its own, which stays as it is. */
export function modeName(mode: string | undefined): string | undefined {
  const names = new Map([
    ["marathon", t("Marathon")],
    ["sprint", t("mode|Sprint")],
    ["dig", t("mode|Dig")],
    ["daily", t("Daily")],
    ["practice", t("Practice")],
    ["bot", t("Bot")],
    ["duo", t("Two on one device")],
    ["versus", t("mode|Versus")],
  ]);
  return mode && (names.get(mode) ?? mode);
}

export function namesOf({ players }: Replay): string[] {
  return players.map(({ name }, seat) => shownName(name, seat));
}

/** In the viewer's time zone and language, so not for the server to render. A bare day is the same day everywhere. */
export function printDate(date: string): string | null {
  const time = new Date(date);
  if (Number.isNaN(time.getTime())) return null;
  const style: Intl.DateTimeFormatOptions = date.includes("T") ? { timeStyle: "short" } : { timeZone: "UTC" };
  return time.toLocaleString(locale(), { dateStyle: "medium", ...style });
}

/** Whatever set a round apart from a plain one. */
export function termsOf(replay: Replay): string[] {
  const { rules, players } = replay;
  const names = namesOf(replay);
  const starts = players.map(({ start }, seat) => {
    const rows = start?.rows ?? [];
    if (rows.length === 0) return false;
    if (players.length === 1) return t("From a set position");
    const isHandicap = rows.every((row) => /^[G.]+$/.test(row));
    const name = isolated(names[seat]);
    return isHandicap
      ? t("Handicap: {rows, plural, one {# grey row} other {# grey rows}} for {name}", { rows: rows.length, name })
      : t("A set position for {name}", { name });
  });
  return [
    rules.attack === "bonus" && t("Bonus attacks"),
    rules.arrival === "queued" && t("Queued arrival"),
    rules.overflow === "trim" && t("Overflow trimmed"),
    ...starts,
  ].filter((term) => term !== false);
}
