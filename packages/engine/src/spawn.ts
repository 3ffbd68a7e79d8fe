import { type Draft, type PieceDraft, topOut } from "./draft";
import { type PieceKind, shapeOf, spawnPosition } from "./piece";
import { LOCK_RESETS, VISIBLE_HEIGHT, WELL_HEIGHT } from "./rules";
import { retime } from "./timer";
import { shapeFits } from "./well";

export function spawn(board: Draft, kind: PieceKind, timeMs: number): void {
  const { x, y } = spawnPosition(kind);
  const shape = shapeOf(kind, 0);
  // A low stack is in the way of neither the piece nor its first fall.
  const isClear = board.rows.length < VISIBLE_HEIGHT;
  if (!isClear && !shapeFits(board.rows, shape, x, y)) {
    topOut(board, timeMs);
    return;
  }
  const piece: PieceDraft = {
    kind,
    rotation: 0,
    x,
    y: isClear || shapeFits(board.rows, shape, x, y - 1) ? y - 1 : y,
    spawnedAt: timeMs,
    resting: false,
    dueAt: timeMs,
    lowestRow: WELL_HEIGHT,
    hasRested: false,
    resetsLeft: LOCK_RESETS,
    turnTest: 0,
  };
  board.piece = piece;
  retime(board, piece, shape, timeMs, "descent");
}
