import type { Draft, PieceDraft } from "./draft";
import type { Shape } from "./piece";
import { gravityMs, LOCK_DELAY_MS, LOCK_RESETS, levelOf } from "./rules";
import { shapeFits } from "./well";

/**
 * Sets a piece's timer and resets after it has moved. A manoeuvre is a shift, slide or turn;
 * a descent is a fall or a move down. A piece that must lock at once is left due at `timeMs`.
 */
export function retime(
  board: Draft,
  piece: PieceDraft,
  shape: Shape,
  timeMs: number,
  move: "manoeuvre" | "descent",
): void {
  if (piece.y + shape.bottom < piece.lowestRow) renewResets(piece, shape);

  const spendsReset = move === "manoeuvre" && piece.hasRested && piece.resetsLeft > 0;
  if (spendsReset) piece.resetsLeft--;

  const wasResting = piece.resting;
  piece.resting = !shapeFits(board.rows, shape, piece.x, piece.y - 1);
  if (piece.resting) {
    piece.hasRested = true;
    if (spendsReset || piece.resetsLeft > 0) piece.dueAt = timeMs + LOCK_DELAY_MS;
    else if (!wasResting) piece.dueAt = timeMs;
  } else if (wasResting || move === "descent") {
    piece.dueAt = timeMs + gravityMs(levelOf(board));
  }
}

/** Makes the piece's place its lowest so far. */
export function renewResets(piece: PieceDraft, shape: Shape): void {
  piece.lowestRow = piece.y + shape.bottom;
  piece.hasRested = false;
  piece.resetsLeft = LOCK_RESETS;
}
