import { type Position, type Shape, shapeOf } from "./piece";
import { WELL_HEIGHT, WELL_WIDTH } from "./rules";

/** The mask of a row with all ten columns filled. */
export const FULL_ROW = (1 << WELL_WIDTH) - 1;

/** A row outside a well. Bit x of `mask` is column x; `colours` has three bits a column, 0 where it is empty. */
export interface Row {
  readonly mask: number;
  readonly colours: number;
}

/** The locked cells, as parallel lists from the floor up to the highest row that has one. */
export interface Stack {
  readonly rows: readonly number[];
  readonly colours: readonly number[];
}

export function shapeFits(rows: readonly number[], shape: Shape, x: number, y: number): boolean {
  const left = x + shape.left;
  const bottom = y + shape.bottom;
  if (left < 0 || left + shape.width > WELL_WIDTH || bottom < 0 || bottom + shape.height > WELL_HEIGHT) return false;
  for (let row = bottom, { masks } = shape; masks !== 0 && row < rows.length; row++, masks >>= 4) {
    if (((rows[row] as number) >> left) & masks & 15) return false;
  }
  return true;
}

/** How many rows a piece can fall. */
export function dropDistance(rows: readonly number[], position: Position): number {
  const shape = shapeOf(position.kind, position.rotation);
  // Nothing above the stack can stop it.
  let y = Math.min(position.y, rows.length - shape.bottom);
  while (shapeFits(rows, shape, position.x, y - 1)) y--;
  return position.y - y;
}

/** Anything outside the grid counts as filled. */
export function isFilled(rows: readonly number[], x: number, y: number): boolean {
  if (x < 0 || x >= WELL_WIDTH || y < 0 || y >= WELL_HEIGHT) return true;
  return y < rows.length && (((rows[y] as number) >> x) & 1) === 1;
}
