import { type Board, gravityMs, type InputKind, levelOf } from "@shadowdrop/engine";
import type { Move } from "../settings/controls";
import { type HandlingSettings, INSTANT_SOFT_DROP } from "../settings/settings";
import type { InputClock } from "./input-clock";

/** All times are on the timeline of `performance.now()`. */
interface Target {
  input(kind: InputKind, atMs: number): void;
  /** Null while input is not taken. */
  boardAt(atMs: number): Board | null;
  roundMsAt(atMs: number): number;
}

/** A hard drop this soon after gravity locked a piece was meant for that piece. */
const LATE_DROP_MS = 150;

/** How often a held slide is tried again, to catch an opening that gravity brings. */
const SLIDE_RETRY_MS = 4;

/** Repeats further back than this are skipped: the page was frozen, and nobody saw the piece. */
const LONGEST_CATCH_UP_MS = 2000;

const NEVER = Number.POSITIVE_INFINITY;

/**
 * Turns presses and releases into inputs. A repeat bears the time at which it was due, not the time at which someone
 * called `advance`, so the frame rate cannot change a game.
 */
export class Handling {
  /** By the key, button or finger that holds each, oldest first. */
  private readonly held = new Map<string, Move>();
  private direction: Move | undefined;
  private nowMs = 0;
  private shiftAt = NEVER;
  private dropAt = NEVER;
  /** When a held direction may next repeat, given DAS and DAS cut. */
  private chargedAt = 0;
  /** The spawn time of the piece that our own hard drop brought on. */
  private droppedInto = -1;
  private busy = false;

  constructor(
    private readonly target: Target,
    private readonly settings: () => HandlingSettings,
    readonly clock: InputClock,
  ) {}

  press(source: string, move: Move, atMs: number): void {
    if (this.held.has(source)) return;
    this.advance(atMs);
    this.held.set(source, move);
    if (move === "softDrop") this.dropAt = this.nowMs;
    else this.tap(move, atMs);
    this.steer();
    this.advance(atMs);
  }

  release(source: string, atMs: number): void {
    this.advance(atMs);
    this.held.delete(source);
    this.steer();
  }

  releaseAll(atMs: number): void {
    for (const source of this.held.keys()) this.release(source, atMs);
  }

  /** One input with no repeat, as a gesture gives. */
  tap(kind: InputKind, atMs: number): void {
    this.advance(atMs);
    this.exclusively(() => {
      if (kind === "hardDrop" && this.isLateDrop()) return;
      this.send(kind);
      if (kind === "hardDrop") this.droppedInto = this.target.boardAt(this.stampMs)?.piece?.spawnedAt ?? -1;
      if (kind === "left" || kind === "right" || kind === "down") return;
      const { dasCutMs, arrMs, softDrop } = this.settings();
      this.chargedAt = Math.max(this.chargedAt, this.nowMs + dasCutMs);
      if (this.direction) this.shiftAt = arrMs === 0 ? this.chargedAt : Math.max(this.shiftAt, this.chargedAt);
      if (this.dropAt !== NEVER && softDrop === INSTANT_SOFT_DROP) this.dropAt = this.nowMs;
    });
  }

  /** Issues every repeat that is due by `stampMs`. */
  advance(stampMs: number): void {
    const toMs = this.clock.timeOf(stampMs);
    this.exclusively(() => {
      this.shiftAt = Math.max(this.shiftAt, toMs - LONGEST_CATCH_UP_MS);
      this.dropAt = Math.max(this.dropAt, toMs - LONGEST_CATCH_UP_MS);
      while (Math.min(this.shiftAt, this.dropAt) <= Math.max(toMs, this.nowMs)) {
        this.nowMs = Math.max(this.nowMs, Math.min(this.shiftAt, this.dropAt));
        if (this.shiftAt <= this.dropAt) this.repeatShift();
        else this.repeatDrop();
      }
      this.nowMs = Math.max(this.nowMs, toMs);
    });
  }

  private get stampMs(): number {
    return this.clock.stampOf(this.nowMs);
  }

  /** A target may ask for repeats to be flushed while it is taking one of them. */
  private exclusively(work: () => void): void {
    if (this.busy) return;
    this.busy = true;
    try {
      work();
    } finally {
      this.busy = false;
    }
  }

  /** The latest direction wins, and any change of direction starts DAS afresh. */
  private steer(): void {
    const moves = [...this.held.values()];
    if (!moves.includes("softDrop")) this.dropAt = NEVER;
    const direction = moves.findLast((move) => move === "left" || move === "right");
    if (direction === this.direction) return;
    this.direction = direction;
    this.chargedAt = this.nowMs + this.settings().dasMs;
    this.shiftAt = direction ? this.chargedAt : NEVER;
  }

  private repeatShift(): void {
    const { arrMs } = this.settings();
    const left = this.direction === "left";
    if (arrMs === 0) this.send(left ? "slideLeft" : "slideRight");
    else this.send(left ? "left" : "right");
    this.shiftAt = this.nowMs + (arrMs || SLIDE_RETRY_MS);
  }

  private repeatDrop(): void {
    const { softDrop } = this.settings();
    const board = this.target.boardAt(this.stampMs);
    const rowMs = board && softDrop !== INSTANT_SOFT_DROP ? gravityMs(levelOf(board)) / softDrop : 0;
    // Actions are at least a millisecond apart, so anything faster is a slide.
    this.send(rowMs < 1 ? "slideDown" : "down");
    this.dropAt = this.nowMs + (rowMs < 1 ? SLIDE_RETRY_MS : rowMs);
  }

  private isLateDrop(): boolean {
    const board = this.target.boardAt(this.stampMs);
    if (!board?.piece || board.pieces === 0 || board.holdUsed) return false;
    const { spawnedAt } = board.piece;
    return spawnedAt !== this.droppedInto && this.target.roundMsAt(this.stampMs) - spawnedAt < LATE_DROP_MS;
  }

  private send(kind: InputKind): void {
    if (this.target.boardAt(this.stampMs)) this.target.input(kind, this.stampMs);
  }
}
