import * as must from "@shadowdrop/checks";
import { PIECE_KINDS } from "./piece";
import { WELL_WIDTH } from "./rules";
import { FULL_ROW, type Row, type Stack } from "./well";

/** The seven pieces and grey, by their three-bit number in `Row.colours`. */
const COLOURS: readonly string[] = [...PIECE_KINDS, "G"];

/** A row as ten letters, such as `LLL....JJJ`. */
export function printRow({ mask, colours }: Row): string {
  must.beWhole("row.mask", mask, 0, FULL_ROW);
  must.beWhole("row.colours", colours, 0, 0o7777777777);
  let picture = "";
  for (let x = 0; x < WELL_WIDTH; x++) picture += (mask >> x) & 1 ? COLOURS[(colours >> (3 * x)) & 7] : ".";
  return picture;
}

/** Null unless the picture is ten of the piece letters, `G` and `.`. */
export function parseRow(picture: string): Row | null {
  if (picture.length !== WELL_WIDTH) return null;
  let mask = 0;
  let colours = 0;
  for (let x = 0; x < WELL_WIDTH; x++) {
    if (picture[x] === ".") continue;
    const colour = COLOURS.indexOf(picture[x] as string);
    if (colour < 0) return null;
    mask |= 1 << x;
    colours |= colour << (3 * x);
  }
  return { mask, colours };
}

/** From the highest row with a cell down to the floor. */
export function printStack(stack: Stack): string[] {
  return stack.rows.map((mask, y) => printRow({ mask, colours: stack.colours[y] as number })).reverse();
}
