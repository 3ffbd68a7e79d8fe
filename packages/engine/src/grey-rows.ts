import * as must from "@shadowdrop/checks";
import { VISIBLE_HEIGHT, WELL_WIDTH } from "./rules";
import { mulberry32 } from "./sequence";
import type { Start } from "./start";

/** Grey rows with one gap each, never in line with the gap of the row before, so that each has to be dug out. */
export function greyRows(seed: number, rowCount: number): string[] {
  const random = mulberry32(seed);
  let gap = random() % WELL_WIDTH;
  return Array.from({ length: rowCount }, () => {
    const row = `${"G".repeat(gap)}.`.padEnd(WELL_WIDTH, "G");
    gap = (gap + 1 + (random() % (WELL_WIDTH - 1))) % WELL_WIDTH;
    return row;
  });
}

/** The position of a player who has `rowCount` grey rows to dig out, in the round with this seed. */
export function handicapStart(seed: number, rowCount: number): Start {
  must.beWhole("seed", seed, 0, 0xffffffff);
  must.beWhole("rowCount", rowCount, 0, VISIBLE_HEIGHT);
  // Stored rooms derive their rows from the seed again, and theirs begin with the second.
  return rowCount === 0 ? {} : { rows: greyRows(seed, rowCount + 1).slice(1) };
}
