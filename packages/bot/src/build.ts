import { FULL_ROW, type Position, WELL_WIDTH } from "@shadowdrop/engine";
import { stackCost } from "./judge";

/** What a stack has in store. Each is less than its clear would earn, so that the clear is made once it can be. */
const GAINS = { readyRow: 28, slot: 50, slotRow: 60 };
/** Four rows and a spare, which a received row may call for. */
const MOST_READY_ROWS = 5;

/** Where a T could be spun in, nub down, under an overhang that is open on its other side. */
export function slotOf(rows: readonly number[]): Position | null {
  let roofed = 0;
  for (let y = rows.length - 2; y >= 1; y--) {
    const [below, level, above] = [rows[y - 1] as number, rows[y] as number, rows[y + 1] as number];
    roofed |= above;
    for (let left = 0; left + 3 <= WELL_WIDTH; left++) {
      if (((below >> left) & 7) !== 0b101 || ((level >> left) & 7) !== 0) continue;
      const overhang = (above >> left) & 7;
      if ((overhang === 0b001 || overhang === 0b100) && ((roofed >> left) & 7) === overhang)
        return { kind: "T", rotation: 2, x: left, y: y - 1 };
    }
  }
  return null;
}

/** The rows that lack only the foot of one open shaft, as where they begin and how many they are. */
function readyRowsOf(rows: readonly number[]): readonly [from: number, count: number] {
  let roofed = 0;
  for (let top = rows.length - 1; top >= 0; top--) {
    const row = rows[top] as number;
    const gap = row ^ FULL_ROW;
    if ((gap & (gap - 1)) === 0 && (gap & roofed) === 0) {
      let from = top;
      while (rows[from - 1] === row) from--;
      return [from, top - from + 1];
    }
    roofed |= row;
  }
  return [0, 0];
}

/**
 * `stackCost` for one who builds. A slot for a T and a shaft for an I are not trouble, so the stack is judged as their
 * clears would leave it, at its present height.
 */
export function builtCost(stack: readonly number[], waiting: number): number {
  let rows = stack;
  let gain = 0;
  const slot = slotOf(rows);
  if (slot) {
    const cells = (y: number): number => (y === slot.y ? 0b010 : y === slot.y + 1 ? 0b111 : 0) << slot.x;
    const left = rows.map((row, y) => row | cells(y)).filter((row) => row !== FULL_ROW);
    if (left.length < rows.length) [rows, gain] = [left, GAINS.slot + GAINS.slotRow * (rows.length - left.length)];
  }
  const [from, count] = readyRowsOf(rows);
  if (count > 0) rows = rows.toSpliced(from, count);
  gain += GAINS.readyRow * Math.min(count, MOST_READY_ROWS);
  return stackCost(rows, waiting + stack.length - rows.length, true) - gain;
}
