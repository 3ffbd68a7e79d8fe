import type { Replay } from "@shadowdrop/replay";

export function namesOf({ players }: Replay): string[] {
  return players.map(({ name }, seat) => name || `Player ${seat + 1}`);
}

/** In the viewer's time zone and language, so not for the server to render. A bare day is the same day everywhere. */
export function printDate(date: string): string | null {
  const time = new Date(date);
  if (Number.isNaN(time.getTime())) return null;
  const style: Intl.DateTimeFormatOptions = date.includes("T") ? { timeStyle: "short" } : { timeZone: "UTC" };
  return time.toLocaleString(undefined, { dateStyle: "medium", ...style });
}

/** Whatever set a round apart from a plain one. */
export function termsOf(replay: Replay): string[] {
  const { rules, players } = replay;
  const names = namesOf(replay);
  const starts = players.map(({ start }, seat) => {
    const rows = start?.rows ?? [];
    if (rows.length === 0) return false;
    if (players.length === 1) return "From a set position";
    const isHandicap = rows.every((row) => /^[G.]+$/.test(row));
    return isHandicap
      ? `Handicap: ${rows.length} grey row${rows.length > 1 ? "s" : ""} for ${names[seat]}`
      : `A set position for ${names[seat]}`;
  });
  return [
    rules.attack === "bonus" && "Bonus attacks",
    rules.arrival === "queued" && "Queued arrival",
    rules.overflow === "trim" && "Overflow trimmed",
    ...starts,
  ].filter((term) => term !== false);
}
