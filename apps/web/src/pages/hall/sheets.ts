/** Columns, and rows in each. hall.css sizes the type so that just these fit. */
export interface Grid {
  readonly size: "large" | "medium" | "small";
  readonly columns: number;
  readonly rows: number;
  /** A list that would need more pages than this takes the next grid. */
  readonly mostPages?: number;
}

/** A list cut into pages of columns. */
export interface Sheets<Row> {
  readonly size: Grid["size"];
  readonly pages: readonly (readonly (readonly Row[])[])[];
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** On the first of `grids` that is dense enough, or else the last. A page's columns are of even length. */
export function sheetsOf<Row>(list: readonly Row[], grids: readonly [Grid, ...Grid[]]): Sheets<Row> {
  const holds = ({ columns, rows, mostPages = 1 }: Grid): boolean => list.length <= columns * rows * mostPages;
  const { size, columns, rows } = grids.find(holds) ?? (grids.at(-1) as Grid);
  // No last page with a row or two on it.
  const onEach = Math.ceil(list.length / Math.ceil(list.length / (columns * rows)));
  const inColumn = Math.ceil(onEach / columns);
  return { size, pages: inGroupsOf(inColumn * columns, list).map((page) => inGroupsOf(inColumn, page)) };
}
