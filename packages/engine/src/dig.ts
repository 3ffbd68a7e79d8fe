import * as must from "@shadowdrop/checks";
import { greyRows } from "./grey-rows";
import { mulberry32 } from "./sequence";
import type { Start } from "./start";
import type { Stack } from "./well";

/** How many grey rows a Dig begins with. */
export const DIG_ROWS = 10;

/** Sets the gaps' generator apart from the pieces', which starts from the bare seed. */
const GAP_SALT = 0x9e3779b9;

/** The position of a Dig: grey rows with one gap each, never directly above the gap of the row below. */
export function digStart(seed: number): Start {
  must.beWhole("seed", seed, 0, 0xffffffff);
  return { rows: greyRows(mulberry32(seed ^ GAP_SALT)(), DIG_ROWS).reverse() };
}

/** The lowest bit of each column's colour. Grey is the one colour with all three bits set. */
const COLOUR_FIELDS = 0o1111111111;

/** How many rows of a stack hold a grey cell. */
export function greyRowsOf({ colours }: Stack): number {
  return colours.filter((row) => (row & (row >> 1) & (row >> 2) & COLOUR_FIELDS) !== 0).length;
}
