import type { FallingPiece } from "@shadowdrop/engine";

const SLOWEST = 0.1;
const FASTEST = 20;
// Both stay well inside the lock delay, so that a slow bot can still steer a piece that has landed.
const LONGEST_REACTION_MS = 320;
const LONGEST_KEY_MS = 200;
/** It drops this long before a lock, or its drop might cross with the lock and take the next piece. */
const LOCK_MARGIN_MS = 120;
/** The most lost time that it makes up, so that a stalled caller gets no burst of keys. */
const CATCH_UP_MS = 50;

/** A person's rhythm: a look at the new piece, uneven key presses, and a drop on the beat. */
export class Pace {
  /** The mean time between key presses. */
  readonly keyMs: number;
  private readonly pieceMs: number;
  private keyAt = 0;
  private dropAt = 0;

  constructor(
    piecesPerSecond: number,
    private readonly chance: () => number,
  ) {
    if (!(piecesPerSecond >= SLOWEST && piecesPerSecond <= FASTEST)) {
      throw new RangeError(`A bot plays from ${SLOWEST} to ${FASTEST} pieces a second, not ${piecesPerSecond}`);
    }
    this.pieceMs = 1000 / piecesPerSecond;
    this.keyMs = Math.round(Math.min(LONGEST_KEY_MS, this.pieceMs * 0.15));
  }

  startPiece(spawnedAt: number, timeMs: number): void {
    const seenAt = Math.max(spawnedAt, timeMs - CATCH_UP_MS);
    this.keyAt = seenAt + this.about(Math.min(LONGEST_REACTION_MS, this.pieceMs * 0.25));
    // Counting from the last beat makes up for a piece that ran over, which keeps the mean pace true.
    this.dropAt = Math.min(seenAt, Math.max(this.dropAt, seenAt - this.pieceMs)) + this.about(this.pieceMs);
  }

  isDue(piece: FallingPiece, isDrop: boolean, timeMs: number): boolean {
    if (timeMs < this.keyAt) return false;
    return !isDrop || timeMs >= this.dropAt || (piece.resting && timeMs >= piece.dueAt - LOCK_MARGIN_MS);
  }

  pressKey(timeMs: number): void {
    this.keyAt = Math.max(this.keyAt, timeMs - CATCH_UP_MS) + this.about(this.keyMs);
  }

  /** Within a quarter either way. */
  private about(ms: number): number {
    return ms * (0.75 + this.chance() / 2);
  }
}
