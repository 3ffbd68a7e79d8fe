import * as must from "@shadowdrop/checks";
import type { Rules } from "./rules";
import type { Spin } from "./turn";

/** The round time from which, under bonus attacks, every clear sends a row more. */
export const OVERTIME_MS = 90_000;
/** How long overtime takes to rise by another row. */
export const OVERTIME_STEP_MS = 30_000;

/** By rows cleared. */
const BONUS_ROWS = [0, 0, 1, 2, 4];
const MOST_ROWS = 20;

/** What overtime adds to a clear at this round time, under bonus attacks. */
export function overtimeRows(timeMs: number): number {
  must.beFinite("timeMs", timeMs);
  return timeMs < OVERTIME_MS ? 0 : 1 + Math.floor((timeMs - OVERTIME_MS) / OVERTIME_STEP_MS);
}

/** Top first, before any cancel. Bonus attacks repeat or leave out cleared rows. */
export function attackOf<Row>(
  rules: Rules,
  clear: { readonly rows: readonly Row[]; readonly spin: Spin; readonly backToBack: boolean; readonly timeMs: number },
): readonly Row[] {
  const { rows, spin, backToBack, timeMs } = clear;
  if (rules.attack !== "bonus" || rows.length === 0) return rows;
  const earned = spin === "full" ? 2 * rows.length : (BONUS_ROWS[rows.length] as number);
  const count = Math.min(MOST_ROWS, earned + Number(backToBack) + overtimeRows(timeMs));
  return Array.from({ length: count }, (_, index) => rows[Math.floor((index * rows.length) / count)] as Row);
}
