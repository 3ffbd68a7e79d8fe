import {
  dropDistance,
  type FallingPiece,
  fits,
  type InputKind,
  LOCK_DELAY_MS,
  LOCK_RESETS,
  PIECE_LIFETIME_MS,
  type Position,
  turn,
} from "@shadowdrop/engine";
import { footprintOf } from "./footprint";

/** An input that moves the piece without locking or swapping it. */
export type Move = Exclude<InputKind, "hardDrop" | "hold">;

/**
 * A falling piece apart from its board. The engine's reducer copies the board for each action, which is too slow for
 * a search that tries thousands, so the piece's timer is followed here. A property test holds the two together.
 */
export type Flight = { -readonly [Key in keyof FallingPiece]: FallingPiece[Key] };

export interface Surroundings {
  readonly rows: readonly number[];
  /** Milliseconds a row. */
  readonly fallMs: number;
}

function shifted(rows: readonly number[], { kind, rotation, x, y }: Position, step: number): Position | null {
  const next = { kind, rotation, x: x + step, y };
  return fits(rows, next) ? next : null;
}

function slid(rows: readonly number[], from: Position, step: number): Position | null {
  const next = shifted(rows, from, step);
  return next && (slid(rows, next, step) ?? next);
}

export function lowered({ kind, rotation, x, y }: Position, rowCount: number): Position {
  return { kind, rotation, x, y: y - rowCount };
}

function destination(rows: readonly number[], from: Flight, move: Move): (Position & { test?: number }) | null {
  switch (move) {
    case "left":
      return shifted(rows, from, -1);
    case "right":
      return shifted(rows, from, 1);
    case "slideLeft":
      return slid(rows, from, -1);
    case "slideRight":
      return slid(rows, from, 1);
    case "rotateCw":
      return turn(rows, from, 1);
    case "rotate180":
      return turn(rows, from, 2);
    case "rotateCcw":
      return turn(rows, from, 3);
    case "down":
      return from.resting ? null : lowered(from, 1);
    case "slideDown":
      return from.resting ? null : lowered(from, dropDistance(rows, from));
  }
}

function retime({ rows, fallMs }: Surroundings, piece: Flight, timeMs: number, descent: boolean): void {
  const lowestRow = piece.y + footprintOf(piece).bottom;
  if (lowestRow < piece.lowestRow) {
    piece.lowestRow = lowestRow;
    piece.hasRested = false;
    piece.resetsLeft = LOCK_RESETS;
  }
  const hadResets = piece.resetsLeft > 0;
  if (!descent && piece.hasRested && hadResets) piece.resetsLeft--;
  const wasResting = piece.resting;
  piece.resting = !fits(rows, lowered(piece, 1));
  if (piece.resting) {
    piece.hasRested = true;
    if (hadResets) piece.dueAt = timeMs + LOCK_DELAY_MS;
    else if (!wasResting) piece.dueAt = timeMs;
  } else if (wasResting || descent) {
    piece.dueAt = timeMs + fallMs;
  }
}

/** The piece after a move at `timeMs`, or null if the move is blocked. */
export function moved(around: Surroundings, from: Flight, move: Move, timeMs: number): Flight | null {
  const to = destination(around.rows, from, move);
  if (!to) return null;
  const piece: Flight = {
    kind: from.kind,
    rotation: to.rotation,
    x: to.x,
    y: to.y,
    spawnedAt: from.spawnedAt,
    resting: from.resting,
    dueAt: from.dueAt,
    lowestRow: from.lowestRow,
    hasRested: from.hasRested,
    resetsLeft: from.resetsLeft,
    turnTest: to.test ?? 0,
  };
  retime(around, piece, timeMs, move === "down" || move === "slideDown");
  return piece;
}

/** Lets the piece fall, in place, up to and including `untilMs`. False if it has locked by then. */
export function fallUntil(around: Surroundings, piece: Flight, untilMs: number): boolean {
  while (!piece.resting && piece.dueAt <= untilMs) {
    piece.y--;
    piece.turnTest = 0;
    retime(around, piece, piece.dueAt, true);
  }
  return piece.dueAt > untilMs && piece.spawnedAt + PIECE_LIFETIME_MS > untilMs;
}
