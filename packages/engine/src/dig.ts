<<<<<<< HEAD
import * as must from "@shadowdrop/checks";
import { WELL_WIDTH } from "./rules";
=======
import { greyRows } from "./grey-rows";
>>>>>>> dcd4705 (Share one maker of grey rows between a Dig and a handicap)
import { mulberry32 } from "./sequence";
import type { Start } from "./start";
import type { Stack } from "./well";

/** How many grey rows a Dig begins with. */
export const DIG_ROWS = 10;

/** Sets the gaps' generator apart from the pieces', which starts from the bare seed. */
const GAP_SALT = 0x9e3779b9;

/** The position of a Dig: grey rows with one gap each, never directly above the gap of the row below. */
export function digStart(seed: number): Start {
<<<<<<< HEAD
  must.beWhole("seed", seed, 0, 0xffffffff);
  const random = mulberry32(mulberry32(seed ^ GAP_SALT)());
  const rows: string[] = [];
  for (let gap = random() % WELL_WIDTH; rows.length < DIG_ROWS; ) {
    rows.unshift(`${"G".repeat(gap)}.`.padEnd(WELL_WIDTH, "G"));
    gap = (gap + 1 + (random() % (WELL_WIDTH - 1))) % WELL_WIDTH;
  }
  return { rows };
=======
  return { rows: greyRows(mulberry32(seed ^ GAP_SALT)(), DIG_ROWS).reverse() };
>>>>>>> dcd4705 (Share one maker of grey rows between a Dig and a handicap)
}

/** The lowest bit of each column's colour. Grey is the one colour with all three bits set. */
const COLOUR_FIELDS = 0o1111111111;

/** How many rows of a stack hold a grey cell. */
export function greyRowsOf({ colours }: Stack): number {
  return colours.filter((row) => (row & (row >> 1) & (row >> 2) & COLOUR_FIELDS) !== 0).length;
}
