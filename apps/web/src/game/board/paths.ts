import { type Cell, PIECE_KINDS, type Row, type Stack, WELL_WIDTH } from "@shadowdrop/engine";

/** The side of a cell in SVG units. The floor is at y = 0 and the well rises into negative y. */
export const CELL = 20;

/** The seven pieces and grey, in the order of their numbers in `Row.colours`. */
export const INKS = [...PIECE_KINDS, "G"] as const;

export function cellPath(x: number, y: number): string {
  return `M${x * CELL + 2} ${-(y + 1) * CELL + 0.5}h16l1.5 1.5v16l-1.5 1.5h-16l-1.5-1.5v-16z`;
}

export function cellsPath(cells: readonly Cell[]): string {
  return cells.map(([x, y]) => cellPath(x, y)).join("");
}

/** One path for each of `INKS`, so that a full stack is eight nodes and not two hundred. */
export function inkPaths({ rows, colours }: Stack): string[] {
  const paths = INKS.map(() => "");
  for (const [y, mask] of rows.entries()) {
    for (let x = 0; x < WELL_WIDTH; x++) {
      if ((mask >> x) & 1) paths[((colours[y] as number) >> (3 * x)) & 7] += cellPath(x, y);
    }
  }
  return paths;
}

/** The cells as one seamless shape, which is what tells a shadow from a stack at a glance. */
export function silhouettePath(rows: readonly number[]): string {
  let path = "";
  for (const [y, mask] of rows.entries()) {
    for (let x = 0; x < WELL_WIDTH; x++) {
      const from = x;
      while ((mask >> x) & 1) x++;
      if (x > from) path += `M${from * CELL} ${-y * CELL}v${-CELL}H${x * CELL}v${CELL}z`;
    }
  }
  return path;
}

/** Rows, given top first, as a stack that stands on the floor. */
export function stackOf(rows: readonly Row[]): Stack {
  return { rows: rows.map((row) => row.mask).reverse(), colours: rows.map((row) => row.colours).reverse() };
}

export function masksOf(cells: readonly Cell[]): number[] {
  const masks = Array<number>(Math.max(0, ...cells.map(([, y]) => y + 1))).fill(0);
  for (const [x, y] of cells) masks[y] = (masks[y] as number) | (1 << x);
  return masks;
}
