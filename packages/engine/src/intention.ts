import * as must from "@shadowdrop/checks";
import { ACTION_KINDS, type Action, type ActionKind, packAction } from "./action";
import type { Board } from "./board";
import { draftOf } from "./draft";
import { move, nextChangeAt, runGravity } from "./move";
import { ROUND_LIMIT_MS } from "./rules";

/** How the board looks at `timeMs` if its player does nothing. For drawing and planning; the same object if unchanged. */
export function boardAt(board: Board, timeMs: number): Board {
  must.beNumber("timeMs", timeMs);
  if (board.piece === null || nextChangeAt(board.piece) > timeMs) return board;
  const draft = draftOf(board);
  runGravity(draft, timeMs, []);
  return draft;
}

/**
 * The action for something a player does at `timeMs`, or a millisecond after their last action if that is later.
 * Null if the input would change nothing, so that it need be neither sent nor stored.
 */
export function actionFor(board: Board, kind: ActionKind, timeMs: number): Action | null {
  must.beOneOf("kind", kind, ACTION_KINDS);
  must.beNumber("timeMs", timeMs);
  const actionMs = Math.max(Math.floor(timeMs), board.timeMs + 1);
  if (board.piece === null || actionMs > ROUND_LIMIT_MS) return null;
  if (kind !== "tick" && kind !== "receive") {
    const draft = draftOf(board);
    runGravity(draft, actionMs, []);
    if (draft.piece === null || !move(draft, draft.piece, kind, actionMs, [])) return null;
  }
  return packAction(actionMs, kind);
}

/**
 * The `tick` that records gravity having locked a piece by `timeMs`, or null if it has not.
 * It bears the time of the lock, so the record does not depend on when anyone looked.
 */
export function lockTick(board: Board, timeMs: number): Action | null {
  const later = boardAt(board, timeMs);
  if (later.pieces === board.pieces) return null;
  return actionFor(board, "tick", later.piece?.spawnedAt ?? later.toppedOutAt ?? timeMs);
}
