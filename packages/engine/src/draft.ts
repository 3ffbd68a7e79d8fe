import type { Board, FallingPiece } from "./board";
import type { SequenceDraft } from "./sequence";

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export type PieceDraft = Mutable<FallingPiece>;

/**
 * A private copy of a board. The rules change it in place and hand it back as a `Board`, so callers
 * see pure functions while a run of actions costs one copy, not one each.
 */
export interface Draft extends Mutable<Board> {
  rows: number[];
  colours: number[];
  piece: PieceDraft | null;
  sequence: SequenceDraft;
}

// Field by field, so that boards parsed from JSON get the same hidden class as all others.
export function draftOf(board: Board): Draft {
  const { piece, sequence } = board;
  return {
    rules: board.rules,
    timeMs: board.timeMs,
    rows: board.rows.slice(),
    colours: board.colours.slice(),
    piece: piece && {
      kind: piece.kind,
      rotation: piece.rotation,
      x: piece.x,
      y: piece.y,
      spawnedAt: piece.spawnedAt,
      resting: piece.resting,
      dueAt: piece.dueAt,
      lowestRow: piece.lowestRow,
      hasRested: piece.hasRested,
      resetsLeft: piece.resetsLeft,
      turnTest: piece.turnTest,
    },
    sequence: { opening: sequence.opening, bag: sequence.bag, random: sequence.random },
    hold: board.hold,
    holdUsed: board.holdUsed,
    waiting: board.waiting,
    lines: board.lines,
    score: board.score,
    pieces: board.pieces,
    rowsSent: board.rowsSent,
    rowsReceived: board.rowsReceived,
    rowsRisen: board.rowsRisen,
    combo: board.combo,
    backToBack: board.backToBack,
    lastClear: board.lastClear,
    toppedOutAt: board.toppedOutAt,
  };
}

export function topOut(board: Draft, timeMs: number): void {
  board.piece = null;
  board.toppedOutAt = timeMs;
}

/** Keeps `rows` ending at the highest row with a cell, and no higher than `height`. */
export function cutStack(board: Draft, height: number): void {
  const { rows, colours } = board;
  while (rows.length > height || (rows.length > 0 && rows[rows.length - 1] === 0)) {
    rows.pop();
    colours.pop();
  }
}
