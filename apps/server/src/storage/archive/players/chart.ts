import type { ChartPoint } from "@shadowdrop/protocol";
import { lastAppearance } from "../ratings/appearances";
import type { Database } from "../schema";

export const CHART_POINTS = 60;

/** Evenly spaced appearances. Each holds running totals, so two of them give the means of all the rounds between. */
export async function chartOf(db: Database, player: string, isRated: boolean): Promise<ChartPoint[]> {
  const count = (await lastAppearance(db, player, isRated))?.number ?? 0;
  if (count === 0) return [];
  const length = Math.min(count, CHART_POINTS);
  const numbers = Array.from({ length }, (_, index) => Math.round(((index + 1) * count) / length));
  const rows = await db
    .selectFrom("appearances")
    .select(["number", "ended_at", "value", "played_ms", "pieces", "rows_sent"])
    .where("player", "=", player)
    .where("rated", "=", Number(isRated))
    .where("number", "in", numbers)
    .orderBy("number")
    .execute();
  return rows.map((row, index) => {
    const gained = (total: "number" | "played_ms" | "pieces" | "rows_sent"): number =>
      row[total] - (rows[index - 1]?.[total] ?? 0);
    // A round that was given up at once would show any pace at all.
    const seconds = Math.max(1, gained("played_ms") / 1000);
    return {
      at: row.ended_at,
      rounds: gained("number"),
      rating: row.value === null ? null : Math.round(row.value),
      piecesPerSecond: Math.round((gained("pieces") / seconds) * 100) / 100,
      rowsSentPerMinute: Math.round((gained("rows_sent") / seconds) * 600) / 10,
    };
  });
}
