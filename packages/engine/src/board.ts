import * as must from "@shadowdrop/checks";
import type { PieceKind, Position } from "./piece";
import { PREVIEW_COUNT, ROUND_LIMIT_MS, type Rules } from "./rules";
import { peek, type Sequence } from "./sequence";
import type { Spin } from "./turn";
import { dropDistance, type Row, type Stack } from "./well";

/** The piece in play, with the timers that decide when it falls and locks, in ms of round time. */
export interface FallingPiece extends Position {
  readonly spawnedAt: number;
  readonly resting: boolean;
  /** When it locks if it is resting, and otherwise when it next falls. */
  readonly dueAt: number;
  /** The lowest row that any of its cells has reached. */
  readonly lowestRow: number;
  /** Whether it has rested since it reached that row. */
  readonly hasRested: boolean;
  readonly resetsLeft: number;
  /** The SRS test of the turn that last moved it, from 1; 0 if something else did. */
  readonly turnTest: number;
}

/** The rows of one clear, top to bottom, without the piece that completed them. */
export interface Attack {
  readonly timeMs: number;
  readonly rows: readonly Row[];
}

/** The facts of a lock that cleared rows or was a spin. */
export interface Clear extends Attack {
  /** Where each of `rows` was. */
  readonly heights: readonly number[];
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** Clearing locks directly before this one. */
  readonly combo: number;
  readonly emptiedWell: boolean;
}

/**
 * One player's whole game as of their latest action: plain JSON, never changed in place. Times are round time in ms.
 */
export interface Board extends Stack {
  readonly rules: Rules;
  /** The time of the latest action, or -1 before the first. */
  readonly timeMs: number;
  /** Null after a top-out. */
  readonly piece: FallingPiece | null;
  readonly sequence: Sequence;
  readonly hold: PieceKind | null;
  readonly holdUsed: boolean;
  /** Received rows that have not entered yet, oldest and topmost first. Only queued arrival has any. */
  readonly waiting: readonly Row[];
  readonly lines: number;
  readonly score: number;
  /** Locks so far. */
  readonly pieces: number;
  readonly rowsSent: number;
  readonly rowsReceived: number;
  /** Received rows that have entered the well. */
  readonly rowsRisen: number;
  /** Clearing locks since the last lock that cleared nothing. */
  readonly combo: number;
  /** Whether the latest clear was four rows or a spin. */
  readonly backToBack: boolean;
  readonly lastClear: Clear | null;
  readonly toppedOutAt: number | null;
}

/** A round has time for no more pieces than this. */
const MOST_PREVIEWS = ROUND_LIMIT_MS;

/** The pieces after the falling one, soonest first: five unless `count` says otherwise. */
export function previewOf(board: Board, count: number = PREVIEW_COUNT): PieceKind[] {
  must.beWhole("count", count, 0, MOST_PREVIEWS);
  return peek(board.sequence, count);
}

/** Where a hard drop would put the piece. */
export function ghostOf({ rows, piece }: Board): Position | null {
  return piece && { kind: piece.kind, rotation: piece.rotation, x: piece.x, y: piece.y - dropDistance(rows, piece) };
}
