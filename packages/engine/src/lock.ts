import type { Attack, Clear } from "./board";
import { cutStack, type Draft, type PieceDraft, topOut } from "./draft";
import { kindIndex, shapeOf } from "./piece";
import { levelOf, VISIBLE_HEIGHT, WELL_HEIGHT } from "./rules";
import { isDifficult, scoreOf } from "./score";
import { draw } from "./sequence";
import { spawn } from "./spawn";
import { raise, send } from "./transfer";
import { type Spin, spinOf } from "./turn";
import { FULL_ROW, type Row } from "./well";

/** For each mask of a piece's row, a 1 in the colour field of each of its cells. */
const COLOUR_UNITS = Array.from({ length: 16 }, (_, mask) => Number.parseInt(mask.toString(2), 8));

/** Writes the piece into the stack, except into the rows that it completes. Returns those rows' heights, top first. */
function place({ rows, colours }: Draft, piece: PieceDraft): number[] | null {
  const { masks, left, bottom, height } = shapeOf(piece.kind, piece.rotation);
  const x = piece.x + left;
  const colour = kindIndex(piece.kind);
  while (rows.length < piece.y + bottom + height) {
    rows.push(0);
    colours.push(0);
  }
  let completed: number[] | null = null;
  for (let i = height - 1; i >= 0; i--) {
    const y = piece.y + bottom + i;
    const cells = (masks >> (4 * i)) & 15;
    const mask = (rows[y] as number) | (cells << x);
    if (mask === FULL_ROW) {
      if (completed) completed.push(y);
      else completed = [y];
    } else {
      rows[y] = mask;
      colours[y] = (colours[y] as number) | (((COLOUR_UNITS[cells] as number) * colour) << (3 * x));
    }
  }
  return completed;
}

function takeRow({ rows, colours }: Draft, y: number): Row {
  const row = { mask: rows[y] as number, colours: colours[y] as number };
  for (let above = y + 1; above < rows.length; above++) {
    rows[above - 1] = rows[above] as number;
    colours[above - 1] = colours[above] as number;
  }
  rows.pop();
  colours.pop();
  return row;
}

function clearRows(board: Draft, heights: readonly number[], spin: Spin, timeMs: number): Clear {
  const rows = heights.map((y) => takeRow(board, y));
  cutStack(board, WELL_HEIGHT);
  const difficult = isDifficult(rows.length, spin);
  const clear: Clear = {
    timeMs,
    rows,
    heights,
    spin,
    backToBack: difficult && board.backToBack,
    combo: rows.length > 0 ? board.combo : 0,
    emptiedWell: board.rows.length === 0,
  };
  board.score += scoreOf(clear, levelOf(board));
  board.lines += rows.length;
  board.lastClear = clear;
  if (rows.length > 0) board.backToBack = difficult;
  return clear;
}

/** Locks the piece where it is and brings on the next. Any attack is added to `sent`. */
export function lock(board: Draft, piece: PieceDraft, timeMs: number, sent: Attack[]): void {
  const spin = spinOf(board.rows, piece, piece.turnTest);
  const completed = place(board, piece);
  if (completed || spin !== "none") send(board, clearRows(board, completed ?? [], spin, timeMs), sent);
  board.combo = completed ? board.combo + 1 : 0;
  board.pieces++;
  board.holdUsed = false;

  if (!completed) {
    if (piece.y + shapeOf(piece.kind, piece.rotation).bottom >= VISIBLE_HEIGHT) {
      topOut(board, timeMs);
    } else if (board.waiting.length > 0) {
      raise(board, board.waiting, timeMs);
      board.waiting = [];
    }
  }
  if (board.piece) spawn(board, draw(board.sequence), timeMs);
}
