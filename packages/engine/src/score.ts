import type { Clear } from "./board";
import type { Spin } from "./turn";

/** By rows cleared. */
const CLEAR_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const EMPTY_WELL_POINTS = [0, 800, 1200, 1800, 2000];
const COMBO_POINTS = 50;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

/** Whether a clear starts or continues a back-to-back run. */
export function isDifficult(rowCount: number, spin: Spin): boolean {
  return rowCount === 4 || (rowCount > 0 && spin !== "none");
}

export function scoreOf(clear: Clear, level: number): number {
  const rowCount = clear.rows.length;
  const points = CLEAR_POINTS[clear.spin][rowCount] ?? 0;
  const emptyWell = clear.emptiedWell ? (EMPTY_WELL_POINTS[rowCount] ?? 0) : 0;
  return (points + (clear.backToBack ? points >> 1 : 0) + COMBO_POINTS * clear.combo + emptyWell) * level;
}
