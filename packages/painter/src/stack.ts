import { type Cell, type Stack, WELL_WIDTH } from "@shadowdrop/engine";
import { blockAt, INKS, type Ink, type Look } from "./look";
import { CELL, type Shape } from "./scene";

export function boxAt(x: number, y: number, width: number, height: number, colour: string, opacity = 1): Shape {
  return { kind: "box", x, y, width, height, colour, opacity, detail: undefined };
}

/** A stack's blocks from the floor up, `lift` rows above it. */
export function blocksOf({ rows, colours }: Stack, lift: number, look: Look, opacity = 1): Shape[] {
  const blocks: Shape[] = [];
  rows.forEach((mask, row) => {
    for (let column = 0; column < WELL_WIDTH; column++) {
      const ink = INKS[((colours[row] as number) >> (3 * column)) & 7] as Ink;
      if ((mask >> column) & 1) blocks.push(blockAt(column, row + lift, ink, look, opacity));
    }
  });
  return blocks;
}

/** Each run of cells as one box. Having no seams is what tells a shadow from a stack at a glance. */
export function silhouetteOf(masks: readonly number[], lift: number, colour: string, opacity: number): Shape[] {
  const runs: Shape[] = [];
  masks.forEach((mask, row) => {
    for (let column = 0; column < WELL_WIDTH; column++) {
      const from = column;
      while ((mask >> column) & 1) column++;
      if (column === from) continue;
      runs.push(boxAt(from * CELL, -(row + lift + 1) * CELL, (column - from) * CELL, CELL, colour, opacity));
    }
  });
  return runs;
}

export function masksOf(cells: readonly Cell[]): number[] {
  const masks = Array<number>(Math.max(0, ...cells.map(([, row]) => row + 1))).fill(0);
  for (const [column, row] of cells) masks[row] = (masks[row] as number) | (1 << column);
  return masks;
}
