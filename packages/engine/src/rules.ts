export const RULES_VERSION = 1;

export const OVERFLOW_RULES = ["keep", "trim"] as const;
export const ARRIVAL_RULES = ["instant", "queued"] as const;

export interface Rules {
  /** What happens to cells that arriving rows lift above the visible well. */
  readonly overflow: (typeof OVERFLOW_RULES)[number];
  /** Whether received rows enter at once, or wait where a clear can cancel them. */
  readonly arrival: (typeof ARRIVAL_RULES)[number];
}

export const DEFAULT_RULES: Rules = { overflow: "keep", arrival: "instant" };

export const WELL_WIDTH = 10;
export const WELL_HEIGHT = 40;
export const VISIBLE_HEIGHT = 20;
export const PREVIEW_COUNT = 5;

export const LOCK_DELAY_MS = 500;
export const LOCK_RESETS = 15;
export const PIECE_LIFETIME_MS = 30_000;
export const ROUND_LIMIT_MS = 14_400_000;

const GRAVITY_MS = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1, 1, 1];

/** Received rows count, so either player's clears speed up both. */
export function levelOf(board: { readonly lines: number; readonly rowsReceived: number }): number {
  const rowCount = board.lines + board.rowsReceived;
  return rowCount < 10 * GRAVITY_MS.length ? 1 + ((rowCount / 10) | 0) : GRAVITY_MS.length;
}

/** Milliseconds a row. */
export function gravityMs(level: number): number {
  return GRAVITY_MS[level - 1] ?? 1;
}
