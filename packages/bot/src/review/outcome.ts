import { FULL_ROW, type Position } from "@shadowdrop/engine";
import { footprintOf } from "../footprint";

/** What a lock does to the stack. */
export interface Outcome {
  readonly rowsCleared: number;
  /** Empty cells that are left under the piece, and that nothing else covers. */
  readonly holesMade: number;
}

export function outcomeOf(rows: readonly number[], position: Position): Outcome {
  const { masks, left, bottom } = footprintOf(position);
  const lowest = position.y + bottom;
  let rowsCleared = 0;
  let holesMade = 0;
  let underPiece = 0;
  let underStack = 0;
  for (let y = Math.max(rows.length, lowest + masks.length) - 1; y >= 0; y--) {
    const stack = rows[y] ?? 0;
    const piece = (masks[y - lowest] ?? 0) << (position.x + left);
    if ((stack | piece) === FULL_ROW) {
      rowsCleared++;
      continue;
    }
    for (let holes = underPiece & ~underStack & ~stack & ~piece; holes !== 0; holes &= holes - 1) holesMade++;
    underPiece |= piece;
    underStack |= stack;
  }
  return { rowsCleared, holesMade };
}
