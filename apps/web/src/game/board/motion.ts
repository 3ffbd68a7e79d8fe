import type { Board, Clear } from "@shadowdrop/engine";
import { useRef } from "preact/hooks";

/** The latest of each thing worth animating. Each is drawn under a key, and so plays once. */
export interface Motion {
  readonly clear: Clear | null;
  readonly rise: { readonly key: number; readonly rows: number } | null;
  readonly lock: { readonly key: number; readonly masks: readonly number[] } | null;
}

const STILL: Motion = { clear: null, rise: null, lock: null };

/** More locks than this between two frames is a seek or a snapshot, which is shown as a cut. */
const MOST_LOCKS_A_FRAME = 2;

export function isContinuation(before: Board, after: Board): boolean {
  const locks = after.pieces - before.pieces;
  return locks >= 0 && locks <= MOST_LOCKS_A_FRAME && after.timeMs >= before.timeMs;
}

export function freshClear(before: Board, after: Board): Clear | null {
  return after.pieces > before.pieces && after.lastClear?.timeMs !== before.lastClear?.timeMs ? after.lastClear : null;
}

export function nextMotion(motion: Motion, before: Board | null, after: Board | null): Motion {
  if (before === after) return motion;
  if (!before || !after || !isContinuation(before, after)) return STILL;
  const risen = after.rowsRisen - before.rowsRisen;
  const locked = after.pieces > before.pieces && after.lines === before.lines && risen === 0;
  return {
    clear: freshClear(before, after) ?? motion.clear,
    rise: risen > 0 ? { key: after.rowsRisen, rows: risen } : motion.rise,
    lock: locked
      ? { key: after.pieces, masks: after.rows.map((mask, y) => mask & ~(before.rows[y] ?? 0)) }
      : motion.lock,
  };
}

/** The first render is always still, so nothing moves, and no style is set, in server-rendered HTML. */
export function useMotion(board: Board | null): Motion {
  const seen = useRef({ board, motion: STILL });
  seen.current = { board, motion: nextMotion(seen.current.motion, seen.current.board, board) };
  return seen.current.motion;
}
