import * as must from "@shadowdrop/checks";
import type { Board, Clear } from "@shadowdrop/engine";

/** The latest of each thing worth animating on one board, with the time at which it was first shown. */
export interface Motion {
  /** `sent` counts the rows that it sent, under bonus attacks, where the clear alone does not show that. */
  readonly clear: { readonly atMs: number; readonly clear: Clear; readonly sent?: number } | null;
  readonly rise: { readonly atMs: number; readonly rows: number } | null;
  /** The cells that locked, as a mask for each row. */
  readonly lock: { readonly atMs: number; readonly masks: readonly number[] } | null;
}

/** A board at rest. */
export const NO_MOTION: Motion = { clear: null, rise: null, lock: null };

/** More locks than this between two frames is a seek or a snapshot, which is shown as a cut. */
const MOST_LOCKS_A_FRAME = 2;

/** Whether `after` is the next frame of `before`, and not a cut to another moment. */
export function isContinuation(before: Board, after: Board): boolean {
  const locks = after.pieces - before.pieces;
  return locks >= 0 && locks <= MOST_LOCKS_A_FRAME && after.timeMs >= before.timeMs;
}

/** The clear that was made between two frames, if any. */
export function freshClear(before: Board, after: Board): Clear | null {
  return after.pieces > before.pieces && after.lastClear?.timeMs !== before.lastClear?.timeMs ? after.lastClear : null;
}

/** Adds what happened between two frames, the second of which is shown at `atMs`. */
export function nextMotion(motion: Motion, before: Board | null, after: Board | null, atMs: number): Motion {
  must.beFinite("atMs", atMs);
  if (before === after) return motion;
  if (!before || !after || !isContinuation(before, after)) return NO_MOTION;
  const clear = freshClear(before, after);
  const risen = after.rowsRisen - before.rowsRisen;
  const locked = after.pieces > before.pieces && after.lines === before.lines && risen === 0;
  const sent = after.rules.attack && after.rowsSent - before.rowsSent;
  return {
    clear: clear ? { atMs, clear, sent } : motion.clear,
    rise: risen > 0 ? { atMs, rows: risen } : motion.rise,
    lock: locked ? { atMs, masks: after.rows.map((mask, y) => mask & ~(before.rows[y] ?? 0)) } : motion.lock,
  };
}
