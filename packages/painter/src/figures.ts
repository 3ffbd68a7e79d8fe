import * as must from "@shadowdrop/checks";
import { CELL } from "./scene";

/** The space between two blocks. */
export const GAP = 1;
export const BLOCK = CELL - GAP;
export const BEVEL = 1.5;
export const WALL = 1.2;
export const OUTLINE_WIDTH = 1.1;
export const MARK_WIDTH = 2.2;
export const MARK_COLOUR = "#06070c";
export const TEXT_SIZE = 15;
export const TEXT_WEIGHT = 800;
/** From the top of a text's area. */
export const TEXT_BASELINE = 16;
export const TEXT_FAMILY = "system-ui, sans-serif";

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Path data for a box with its corners cut off. */
export function bevelledPath(x: number, y: number, width: number, height: number, bevel: number): string {
  const [across, down] = [width, height].map((side) => rounded(side - 2 * bevel));
  const start = `M${rounded(x + bevel)} ${rounded(y)}`;
  return `${start}h${across}l${bevel} ${bevel}v${down}l-${bevel} ${bevel}h-${across}l-${bevel}-${bevel}v-${down}z`;
}

/** Path data for the block in the cell whose top left corner is at `x`, `y`, made smaller all round by `inset`. */
export function blockPath(x: number, y: number, inset = 0): string {
  must.beFinite("x", x);
  must.beFinite("y", y);
  must.beFinite("inset", inset);
  const side = BLOCK - 2 * inset;
  return bevelledPath(x + GAP / 2 + inset, y + GAP / 2 + inset, side, side, BEVEL);
}

/** The line that is stroked, so that all of its ink lies within the block. */
export function outlinePath(x: number, y: number): string {
  return blockPath(x, y, OUTLINE_WIDTH / 2);
}

/** A mark is relative path data that starts from its cell's top left corner. */
export function markPath(x: number, y: number, mark: string): string {
  return `M${rounded(x)} ${rounded(y)}${mark}`;
}
