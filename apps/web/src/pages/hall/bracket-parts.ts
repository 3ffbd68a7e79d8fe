import type { Bracket } from "@shadowdrop/tournament";
import { type BracketTree, currentColumn, treesOf } from "../../game/tournament/bracket-columns";

const COLUMNS = 3;
const ROWS = 4;
const MOST_PARTS_OF_A_TREE = 4;

/** From the column in play, in bands from top to bottom. */
function partsOf(tree: BracketTree): BracketTree[] {
  const first = Math.max(0, Math.min(currentColumn(tree), tree.columns.length - COLUMNS));
  const columns = tree.columns.slice(first, first + COLUMNS);
  const count = Math.ceil((columns[0]?.rows.length ?? 0) / ROWS);
  return Array.from({ length: count }, (_, part) => ({
    title: tree.title,
    columns: columns.map(({ title, rows }) => ({
      title,
      rows: rows.slice((part * rows.length) / count, ((part + 1) * rows.length) / count),
    })),
  }));
}

/** A bracket in pieces that each fit the screen, or none while it has too many to follow. */
export function bracketParts(bracket: Bracket): BracketTree[] {
  const trees = treesOf(bracket).map(partsOf);
  return trees.some((parts) => parts.length > MOST_PARTS_OF_A_TREE) ? [] : trees.flat();
}
