import { FULL_ROW, VISIBLE_HEIGHT, WELL_WIDTH } from "@shadowdrop/engine";

const COSTS = {
  rowEdge: 9,
  columnEdge: 20,
  hole: 13,
  shaftCell: 10,
  rowWithHoles: 24,
  cellOverHole: 2,
  danger: 4,
  blockedSpawn: 100_000,
};
const GAINS = { gapCell: 15, buriedRow: 20, finishingRow: 5 };

const SAFE_HEIGHT = 13;
const SPAWN_COLUMNS = 0b0001111000;
const RIGHT_COLUMN = 1 << (WELL_WIDTH - 1);

const CELL_COUNTS = Uint8Array.from({ length: FULL_ROW + 1 }, (_, mask) => mask.toString(2).replaceAll("0", "").length);

function count(mask: number): number {
  return CELL_COUNTS[mask] as number;
}

/** How much trouble a stack is. `waiting` is the number of queued rows about to lift it. */
export function stackCost(rows: readonly number[], waiting: number, digs: boolean): number {
  let cost = 0;
  let above = 0;
  let roofed = 0;
  // The columns whose shaft, an open gap one cell wide, is by now at least one, two and three cells deep.
  let shaft1 = 0;
  let shaft2 = 0;
  let shaft3 = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] as number;
    const empty = row ^ FULL_ROW;
    const filledToLeft = ((row << 1) | 1) & FULL_ROW;
    const shaft = empty & ~roofed & filledToLeft & ((row >> 1) | RIGHT_COLUMN);
    const holes = empty & roofed;
    // Each run of empty cells has two edges. An empty row has one run, so the first is free.
    cost += COSTS.rowEdge * 2 * (count(empty & filledToLeft) - 1) + COSTS.columnEdge * count(row ^ above);
    cost += COSTS.shaftCell * (count(shaft) + count(shaft & shaft1) + count(shaft & shaft2) + count(shaft & shaft3));
    cost += COSTS.hole * count(holes) + (digs && holes !== 0 ? COSTS.rowWithHoles : 0);
    shaft3 = shaft & shaft2;
    shaft2 = shaft & shaft1;
    shaft1 = shaft;
    roofed |= row;
    above = row;
  }
  cost += COSTS.columnEdge * count(above ^ FULL_ROW);
  if (digs) cost += COSTS.cellOverHole * cellsOverHoles(rows);
  if ((rows[VISIBLE_HEIGHT] ?? 0) & SPAWN_COLUMNS) cost += COSTS.blockedSpawn;
  return cost + COSTS.danger * Math.max(0, rows.length + waiting - SAFE_HEIGHT) ** 2;
}

function cellsOverHoles(rows: readonly number[]): number {
  let cells = 0;
  let emptyBelow = 0;
  for (const row of rows) {
    cells += count(row & emptyBelow);
    emptyBelow |= row ^ FULL_ROW;
  }
  return cells;
}

/** What matters about the board that an attack will enter. */
export interface Target {
  /** Its lowest row, which the attack's top row will lie under. */
  readonly floor: number;
  readonly height: number;
}

/**
 * The harm that sent rows, top first, will do. Their gaps are where the completing piece was. A gap under a gap is a
 * shaft that one piece fills, sending the rows straight back; a gap under a cell has to be dug out. A wide gap
 * takes more of the piece out of play, and takes more to fill.
 */
export function attackValue(sent: readonly number[], target: Target): number {
  let value = 0;
  let above = target.floor;
  for (const row of sent) {
    value += GAINS.gapCell * count(row ^ FULL_ROW) + GAINS.finishingRow * Math.max(0, target.height - SAFE_HEIGHT);
    if (above & ~row) value += GAINS.buriedRow;
    above = row;
  }
  return value;
}
