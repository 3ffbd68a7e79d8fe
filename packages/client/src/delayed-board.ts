import { type Action, type Attack, actionTime, type Board, boardAt, playBoard } from "@shadowdrop/engine";

const LEAST_DELAY_MS = 150;
const MOST_DELAY_MS = 1000;
/** How far gravity runs on past the last known action. A live player ticks more often than this. */
const COAST_MS = 1500;
const FASTEST_SPEED = 6;
/** Anything older is skipped, not hurried through. */
const MOST_BEHIND_MS = 15_000;

interface Segment {
  actions: readonly Action[];
  /** The attacks that these actions can take. */
  incoming: readonly Attack[];
}

/** Someone else's board, played back by its timestamps a little behind, so that batches do not arrive as jerks. */
export class DelayedBoard {
  private readonly segments: Segment[] = [];
  private shown: Board;
  private knownMs: number;
  private cursorMs: number;
  private delayMs = LEAST_DELAY_MS;
  private askedMs: number | null = null;

  constructor(private board: Board) {
    this.shown = board;
    this.knownMs = board.timeMs;
    this.cursorMs = board.timeMs;
  }

  add(actions: readonly Action[], incoming: readonly Attack[], roundMs: number): void {
    const firstMs = actionTime(actions[0] as Action);
    this.segments.push({ actions, incoming });
    this.knownMs = actionTime(actions.at(-1) as Action);
    // The delay grows at once to cover a slow path, and shrinks slowly.
    this.delayMs = Math.max(LEAST_DELAY_MS, this.delayMs - 5, Math.min(roundMs - firstMs + 30, MOST_DELAY_MS));
    this.cursorMs = Math.min(this.cursorMs, firstMs);
    this.playTo(this.knownMs - MOST_BEHIND_MS);
  }

  boardAt(roundMs: number): Board {
    const elapsedMs = Math.max(0, roundMs - (this.askedMs ?? Number.NEGATIVE_INFINITY));
    this.askedMs = Math.max(roundMs, this.askedMs ?? roundMs);
    const targetMs = Math.min(roundMs - this.delayMs, this.knownMs + COAST_MS);
    const speed = Math.min(FASTEST_SPEED, 1.25 + Math.max(0, targetMs - this.cursorMs) / 1000);
    this.playTo(Math.min(targetMs, this.cursorMs + elapsedMs * speed));

    // A lock is never guessed: the player may have moved the piece in actions that are still on their way.
    const coasted = boardAt(this.board, this.cursorMs);
    if (coasted.pieces === this.board.pieces || this.segments.length > 0) this.shown = coasted;
    return this.shown;
  }

  private playTo(timeMs: number): void {
    this.cursorMs = Math.max(this.cursorMs, timeMs);
    for (let segment = this.segments[0]; segment; segment = this.segments[0]) {
      const due = segment.actions.filter((action) => actionTime(action) <= this.cursorMs);
      if (due.length === 0) return;
      const { board, taken } = playBoard(this.board, due, segment.incoming);
      this.board = board;
      this.shown = board;
      segment.actions = segment.actions.slice(due.length);
      segment.incoming = segment.incoming.slice(taken);
      if (segment.actions.length === 0) this.segments.shift();
    }
  }
}
