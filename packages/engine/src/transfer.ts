import { attackOf } from "./attack";
import type { Attack, Clear } from "./board";
import { cutStack, type Draft, type PieceDraft, topOut } from "./draft";
import { shapeOf } from "./piece";
import { VISIBLE_HEIGHT, WELL_HEIGHT } from "./rules";
import { renewResets, retime } from "./timer";
import { type Row, shapeFits } from "./well";

/** Cancels waiting rows with a clear, and adds what is left of it to `sent`. */
export function send(board: Draft, clear: Clear, sent: Attack[]): void {
  const rows = attackOf(board.rules, clear);
  const cancelled = Math.min(rows.length, board.waiting.length);
  if (cancelled > 0) board.waiting = board.waiting.slice(cancelled);
  if (cancelled === rows.length) return;
  board.rowsSent += rows.length - cancelled;
  sent.push({ timeMs: clear.timeMs, rows: cancelled === 0 ? rows : rows.slice(0, -cancelled) });
}

// Array's own unshift is not inlined, and costs several times this on lists so short.
function insertAtFloor({ rows, colours }: Draft, arriving: readonly Row[]): void {
  const count = arriving.length;
  for (let i = 0; i < count; i++) {
    rows.push(0);
    colours.push(0);
  }
  for (let y = rows.length - 1; y >= count; y--) {
    rows[y] = rows[y - count] as number;
    colours[y] = colours[y - count] as number;
  }
  for (let y = 0; y < count; y++) {
    const row = arriving[count - 1 - y] as Row;
    rows[y] = row.mask;
    colours[y] = row.colours;
  }
}

/** Lets rows in at the floor, which may top the player out. */
export function raise(board: Draft, rows: readonly Row[], timeMs: number): void {
  insertAtFloor(board, rows);
  board.rowsRisen += rows.length;
  if (board.rules.overflow === "trim") cutStack(board, VISIBLE_HEIGHT);
  if (board.rows.length > WELL_HEIGHT) {
    cutStack(board, WELL_HEIGHT);
    topOut(board, timeMs);
  }
}

/** `shared` is the waiting rows of the board that the draft was made from, which must stay as they are. */
export function receive(board: Draft, piece: PieceDraft, attack: Attack, timeMs: number, shared: readonly Row[]): void {
  board.rowsReceived += attack.rows.length;
  if (board.rules.arrival === "queued") {
    // One copy for a run of actions: tens of thousands of attacks can arrive before any enters.
    const waiting = board.waiting === shared ? shared.slice() : (board.waiting as Row[]);
    waiting.push(...attack.rows);
    board.waiting = waiting;
    return;
  }
  raise(board, attack.rows, timeMs);
  if (board.piece === null) return;
  const shape = shapeOf(piece.kind, piece.rotation);
  while (!shapeFits(board.rows, shape, piece.x, piece.y)) {
    piece.turnTest = 0;
    if (++piece.y >= WELL_HEIGHT) {
      topOut(board, timeMs);
      return;
    }
  }
  renewResets(piece, shape);
  retime(board, piece, shape, timeMs, "manoeuvre");
}
