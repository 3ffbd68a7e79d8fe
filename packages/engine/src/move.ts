import type { InputKind } from "./action";
import type { Attack } from "./board";
import type { Draft, PieceDraft } from "./draft";
import { lock } from "./lock";
import { shapeOf } from "./piece";
import { gravityMs, levelOf, PIECE_LIFETIME_MS } from "./rules";
import { HARD_DROP_POINTS, SOFT_DROP_POINTS } from "./score";
import { draw } from "./sequence";
import { spawn } from "./spawn";
import { retime } from "./timer";
import { turn } from "./turn";
import { dropDistance, shapeFits } from "./well";

function shift(board: Draft, piece: PieceDraft, step: -1 | 1, slide: boolean, timeMs: number): boolean {
  const shape = shapeOf(piece.kind, piece.rotation);
  if (!shapeFits(board.rows, shape, piece.x + step, piece.y)) return false;
  do piece.x += step;
  while (slide && shapeFits(board.rows, shape, piece.x + step, piece.y));
  piece.turnTest = 0;
  retime(board, piece, shape, timeMs, "manoeuvre");
  return true;
}

function rotate(board: Draft, piece: PieceDraft, quarters: 1 | 2 | 3, timeMs: number): boolean {
  const turned = turn(board.rows, piece, quarters);
  if (!turned) return false;
  piece.rotation = turned.rotation;
  piece.x = turned.x;
  piece.y = turned.y;
  piece.turnTest = turned.test;
  retime(board, piece, shapeOf(piece.kind, piece.rotation), timeMs, "manoeuvre");
  return true;
}

function descend(board: Draft, piece: PieceDraft, rowCount: number, points: number, timeMs: number): boolean {
  if (piece.resting) return false;
  piece.y -= rowCount;
  piece.turnTest = 0;
  board.score += rowCount * points;
  retime(board, piece, shapeOf(piece.kind, piece.rotation), timeMs, "descent");
  return true;
}

function dropAndLock(board: Draft, piece: PieceDraft, points: number, timeMs: number, sent: Attack[]): true {
  if (!piece.resting) {
    const rowCount = dropDistance(board.rows, piece);
    piece.y -= rowCount;
    piece.turnTest = 0;
    board.score += rowCount * points;
  }
  lock(board, piece, timeMs, sent);
  return true;
}

function swapHold(board: Draft, piece: PieceDraft, timeMs: number): boolean {
  if (board.holdUsed) return false;
  const next = board.hold ?? draw(board.sequence);
  board.hold = piece.kind;
  board.holdUsed = true;
  spawn(board, next, timeMs);
  return true;
}

/** Returns false, having changed nothing, if the input is blocked. */
export function move(board: Draft, piece: PieceDraft, kind: InputKind, timeMs: number, sent: Attack[]): boolean {
  switch (kind) {
    case "left":
      return shift(board, piece, -1, false, timeMs);
    case "right":
      return shift(board, piece, 1, false, timeMs);
    case "hardDrop":
      return dropAndLock(board, piece, HARD_DROP_POINTS, timeMs, sent);
    case "rotateCw":
      return rotate(board, piece, 1, timeMs);
    case "rotateCcw":
      return rotate(board, piece, 3, timeMs);
    case "rotate180":
      return rotate(board, piece, 2, timeMs);
    case "slideLeft":
      return shift(board, piece, -1, true, timeMs);
    case "slideRight":
      return shift(board, piece, 1, true, timeMs);
    case "hold":
      return swapHold(board, piece, timeMs);
    case "down":
      return descend(board, piece, 1, SOFT_DROP_POINTS, timeMs);
    case "slideDown":
      return descend(board, piece, dropDistance(board.rows, piece), SOFT_DROP_POINTS, timeMs);
  }
}

/** When gravity, the lock delay or the piece's lifetime next does something. */
export function nextChangeAt(piece: { readonly dueAt: number; readonly spawnedAt: number }): number {
  return Math.min(piece.dueAt, piece.spawnedAt + PIECE_LIFETIME_MS);
}

/** Makes every fall that is due by `untilMs` in one step, since at high levels there are twenty to a piece. */
function fall(board: Draft, piece: PieceDraft, untilMs: number): void {
  const rowMs = gravityMs(levelOf(board));
  const dueRows = 1 + Math.floor((untilMs - piece.dueAt) / rowMs);
  const rowCount = dueRows === 1 ? 1 : Math.min(dueRows, dropDistance(board.rows, piece));
  descend(board, piece, rowCount, 0, piece.dueAt + (rowCount - 1) * rowMs);
}

/** Runs gravity and locking up to and including `untilMs`. */
export function runGravity(board: Draft, untilMs: number, sent: Attack[]): void {
  for (let piece = board.piece; piece !== null; piece = board.piece) {
    const timeMs = nextChangeAt(piece);
    if (timeMs > untilMs) return;
    if (piece.resting || timeMs < piece.dueAt) dropAndLock(board, piece, 0, timeMs, sent);
    else fall(board, piece, Math.min(untilMs, piece.spawnedAt + PIECE_LIFETIME_MS));
  }
}
