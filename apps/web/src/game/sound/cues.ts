import type { Board } from "@shadowdrop/engine";
import { freshClear, isContinuation } from "@shadowdrop/painter";

export type Cue =
  "move" | "turn" | "hold" | "lock" | "clear" | "bigClear" | "rise" | "count" | "go" | "win" | "lose" | "chime";

/** What the change from one frame's board to the next sounds like. */
export function cuesBetween(before: Board, after: Board): Cue[] {
  if (!isContinuation(before, after) || !before.piece) return [];
  const cues: Cue[] = after.rowsReceived > before.rowsReceived ? ["rise"] : [];
  const clear = freshClear(before, after);
  if (!after.piece) cues.push("lose");
  else if (clear?.rows.length) cues.push(clear.rows.length === 4 || clear.spin !== "none" ? "bigClear" : "clear");
  else if (after.pieces > before.pieces) cues.push("lock");
  else if (after.holdUsed && !before.holdUsed) cues.push("hold");
  else if (after.piece.rotation !== before.piece.rotation) cues.push("turn");
  else if (after.piece.x !== before.piece.x) cues.push("move");
  return cues;
}
