import * as must from "@shadowdrop/checks";
import {
  type Action,
  actionTime,
  type Board,
  boardAt,
  digStart,
  greyRowsOf,
  lockTick,
  playBoard,
  type Start,
} from "@shadowdrop/engine";

/** The solo games that have a finish, as a replay's `mode` names them. */
export const RUN_MODES = ["daily", "dig", "sprint", "marathon"] as const;
/** One of `RUN_MODES`. */
export type RunMode = (typeof RUN_MODES)[number];

/** The lines that finish a sprint. */
export const SPRINT_LINES = 40;

/** The position that a mode begins from. */
export function runStart(mode: RunMode, seed: number): Start {
  must.beOneOf("mode", mode, RUN_MODES);
  return mode === "dig" || mode === "daily" ? digStart(seed) : {};
}

/** Whether a board has reached its mode's finish: 40 lines, no grey row left, or a marathon's top-out. */
export function isRunFinished(mode: RunMode, board: Board): boolean {
  must.beOneOf("mode", mode, RUN_MODES);
  if (mode === "marathon") return board.toppedOutAt !== null;
  return mode === "sprint" ? board.lines >= SPRINT_LINES : greyRowsOf(board) === 0;
}

/** Where a run ended. */
export interface RunFinish {
  /** The round time of the lock that finished it. */
  readonly timeMs: number;
  /** What it is judged by: the score in a marathon, and otherwise `timeMs`. */
  readonly mark: number;
  /** The actions that reach the finish, ending with a `tick` if gravity made that lock. */
  readonly actions: readonly Action[];
}

/** The first `tick` by `untilMs` at which gravity has finished the run, or null if it has not. */
function finishingTick(mode: RunMode, board: Board, untilMs: number): Action | null {
  const tick = lockTick(board, untilMs);
  if (tick === null || !isRunFinished(mode, boardAt(board, untilMs))) return null;
  return finishingTick(mode, board, actionTime(tick) - 1) ?? tick;
}

/**
 * Plays a solo run from its first board as far as its finish, and ignores what follows. Null if the actions end, top
 * out or become illegal before that.
 */
export function finishOf(mode: RunMode, first: Board, actions: readonly Action[]): RunFinish | null {
  must.beOneOf("mode", mode, RUN_MODES);
  let board = first;
  for (const [index, action] of actions.entries()) {
    const played = finishingTick(mode, board, actionTime(action)) ?? action;
    const progress = playBoard(board, [played]);
    if (progress.fault) return null;
    board = progress.board;
    if (!isRunFinished(mode, board)) continue;
    const { timeMs, score } = board;
    return { timeMs, mark: mode === "marathon" ? score : timeMs, actions: [...actions.slice(0, index), played] };
  }
  return null;
}

/** Below 0 if the first mark is the better, above 0 if the second is. */
export function compareMarks(mode: RunMode, first: number, second: number): number {
  must.beOneOf("mode", mode, RUN_MODES);
  must.beNumber("first", first);
  must.beNumber("second", second);
  return mode === "marathon" ? second - first : first - second;
}
