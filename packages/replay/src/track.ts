import * as must from "@shadowdrop/checks";
import { type Action, type Attack, actionTime, type Board, boardAt, lockTick, playBoard } from "@shadowdrop/engine";

const KEYFRAME_ACTIONS = 128;

/** The stack is `height` rows high from round time `timeMs` until the next entry. */
export interface StackHeight {
  readonly timeMs: number;
  readonly height: number;
}

interface Keyframe {
  readonly board: Board;
  /** Attacks taken so far. */
  readonly taken: number;
}

/** One player's side of a verified replay. A board depends on the opponent only through `incoming`. */
interface Track {
  readonly actions: readonly Action[];
  readonly incoming: readonly Attack[];
  /** The board after every `KEYFRAME_ACTIONS` actions, beginning with none. */
  readonly keyframes: readonly Keyframe[];
  readonly lockTimes: readonly number[];
  readonly heights: readonly StackHeight[];
}

function advance({ board, taken }: Keyframe, actions: readonly Action[], incoming: readonly Attack[]): Keyframe {
  const progress = playBoard(board, actions, incoming.slice(taken, taken + actions.length));
  return { board: progress.board, taken: taken + progress.taken };
}

/** The times at which gravity locks pieces by `untilMs`, earliest first. */
function gravityLocks(board: Board, untilMs: number): number[] {
  const tick = lockTick(board, untilMs);
  return tick === null ? [] : [...gravityLocks(board, actionTime(tick) - 1), actionTime(tick)];
}

export function createTrack(first: Board, actions: readonly Action[], incoming: readonly Attack[]): Track {
  let frame: Keyframe = { board: first, taken: 0 };
  const keyframes = [frame];
  const lockTimes: number[] = [];
  const heights: StackHeight[] = [{ timeMs: 0, height: first.rows.length }];

  function note(board: Board, timeMs: number): void {
    while (lockTimes.length < board.pieces) lockTimes.push(timeMs);
    if (board.rows.length !== heights.at(-1)?.height) heights.push({ timeMs, height: board.rows.length });
  }

  for (const [index, action] of actions.entries()) {
    for (const timeMs of gravityLocks(frame.board, actionTime(action))) note(boardAt(frame.board, timeMs), timeMs);
    frame = advance(frame, [action], incoming);
    note(frame.board, actionTime(action));
    if ((index + 1) % KEYFRAME_ACTIONS === 0) keyframes.push(frame);
  }
  return { actions, incoming, keyframes, lockTimes, heights };
}

function countUntil(actions: readonly Action[], timeMs: number): number {
  let low = 0;
  let high = actions.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (actionTime(actions[middle] as Action) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function trackBoardAt({ actions, incoming, keyframes }: Track, timeMs: number): Board {
  must.beNumber("timeMs", timeMs);
  const count = countUntil(actions, timeMs);
  const index = Math.floor(count / KEYFRAME_ACTIONS);
  const { board } = advance(keyframes[index] as Keyframe, actions.slice(index * KEYFRAME_ACTIONS, count), incoming);
  // Past the last action nothing is known, and running gravity would invent locks.
  return count < actions.length ? boardAt(board, timeMs) : board;
}
