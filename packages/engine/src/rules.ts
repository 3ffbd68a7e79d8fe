import * as must from "@shadowdrop/checks";

/** Names this edition of the rules. It would rise only if the same actions came to give another board. */
export const RULES_VERSION = 1;

/** Cells lifted above the visible well stay there (`keep`) or are cut off (`trim`). */
export const OVERFLOW_RULES = ["keep", "trim"] as const;
/** Received rows rise at once (`instant`), or wait where a clear can cancel them (`queued`). */
export const ARRIVAL_RULES = ["instant", "queued"] as const;
/** A clear sends the rows that it cleared (`plain`), or more for a large one or a spin and fewer for a small one (`bonus`). */
export const ATTACK_RULES = ["plain", "bonus"] as const;

/** The choices that a room can make. Both boards share them, and they are fixed for a round. */
export interface Rules {
  /** What happens to cells that arriving rows lift above the visible well. */
  readonly overflow: (typeof OVERFLOW_RULES)[number];
  /** Whether received rows enter at once, or wait where a clear can cancel them. */
  readonly arrival: (typeof ARRIVAL_RULES)[number];
  /** How many rows a clear sends. Left out, it is `plain`. */
  readonly attack?: (typeof ATTACK_RULES)[number];
}

/** What a setup gets for each rule that it leaves out. */
export const DEFAULT_RULES: Rules = { overflow: "keep", arrival: "instant" };

/** The rules alone, with defaults filled in. Plain attacks go unnamed, so that the first release can read them. */
export function rulesOf(given: Partial<Rules> = {}): Rules {
  must.beObject("rules", given);
  const { overflow, arrival, attack } = given;
  const rules = { overflow: overflow ?? DEFAULT_RULES.overflow, arrival: arrival ?? DEFAULT_RULES.arrival };
  must.beOneOf("rules.overflow", rules.overflow, OVERFLOW_RULES);
  must.beOneOf("rules.arrival", rules.arrival, ARRIVAL_RULES);
  must.beOneOf("rules.attack", attack ?? "plain", ATTACK_RULES);
  return attack === "bonus" ? { ...rules, attack } : rules;
}

/** In cells. Columns count from 0 at the left. */
export const WELL_WIDTH = 10;
/** In rows, the hidden ones included. A stack pushed higher tops out. */
export const WELL_HEIGHT = 40;
/** The rows that are drawn, from the floor. Pieces spawn just above them. */
export const VISIBLE_HEIGHT = 20;
export const PREVIEW_COUNT = 5;

/** How long a piece rests before it locks, unless a move or turn resets the wait. */
export const LOCK_DELAY_MS = 500;
/** How often a piece can put off locking. Reaching a new lowest row, or being lifted by an attack, renews them. */
export const LOCK_RESETS = 15;
/** This long after it spawned, a piece is dropped and locked whatever its player does. */
export const PIECE_LIFETIME_MS = 30_000;
/** Four hours: the latest round time that an action may bear. */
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
