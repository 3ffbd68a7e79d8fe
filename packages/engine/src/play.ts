import * as must from "@shadowdrop/checks";
import { ACTION_KINDS, type Action } from "./action";
import type { Attack, Board } from "./board";
import { draftOf } from "./draft";
import { move, nextChangeAt, runGravity } from "./move";
import { ROUND_LIMIT_MS } from "./rules";
import { receive } from "./transfer";

/** Each fault in English, as a clause to follow the mention of an action. */
export const ACTION_FAULTS = {
  unknownAction: "it is not a known action",
  timeOutOfRange: "its time is outside the four hours of a round",
  timeNotIncreasing: "its time is not after that of the action before it",
  nothingToReceive: "there is no attack to receive",
  afterTopOut: "the player has already topped out",
} as const;
/** Why an action is illegal. An input that is merely blocked is legal, and changes nothing. */
export type ActionFault = keyof typeof ACTION_FAULTS;

export interface Progress {
  /** The attacks that these actions made. */
  readonly sent: readonly Attack[];
  /** The index of the first action not applied: the end of the list unless there is a fault. */
  readonly next: number;
  /** Why the action at `next` is illegal. Those before it stand. */
  readonly fault: ActionFault | null;
}

/** How far `playBoard` got. `board` includes every action before `next`, even if there is a fault. */
export interface BoardProgress extends Progress {
  readonly board: Board;
  /** How many of the incoming attacks were taken and survived. */
  readonly taken: number;
}

const ACTION_LIMIT = (ROUND_LIMIT_MS + 1) * 16;

/** The board reducer. Applies `actions` from index `from`; each `receive` takes the next of `incoming`. */
export function playBoard(
  before: Board,
  actions: ArrayLike<Action>,
  incoming: readonly Attack[] = [],
  from = 0,
): BoardProgress {
  must.beList("actions", actions);
  must.beList("incoming", incoming);
  must.beWhole("from", from, 0);
  const board = draftOf(before);
  const sent: Attack[] = [];
  let taken = 0;
  let fault: ActionFault | null = null;
  let next = from;
  for (; next < actions.length; next++) {
    const action = actions[next] as Action;
    // Unpacked here, since `actionKind` and `actionTime` throw on what must be reported as a fault.
    const kind = ACTION_KINDS[action & 15];
    const timeMs = Math.floor(action / 16);
    if (!(action >= 0 && action < ACTION_LIMIT)) fault = "timeOutOfRange";
    else if (kind === undefined || !Number.isInteger(action)) fault = "unknownAction";
    else if (timeMs <= board.timeMs) fault = "timeNotIncreasing";
    else if (board.piece === null) fault = "afterTopOut";
    else if (kind === "receive" && taken === incoming.length) fault = "nothingToReceive";
    if (fault !== null || kind === undefined) break;

    board.timeMs = timeMs;
    if (board.piece !== null && nextChangeAt(board.piece) <= timeMs) runGravity(board, timeMs, sent);
    const { piece } = board;
    if (piece === null || kind === "tick") continue;
    if (kind === "receive") {
      receive(board, piece, incoming[taken] as Attack, timeMs, before.waiting);
      if (board.piece !== null) taken++;
    } else if (move(board, piece, kind, timeMs, sent) && piece.dueAt === timeMs) {
      // A piece that lands with no resets left is due at once.
      runGravity(board, timeMs, sent);
    }
  }
  return { board, sent, taken, next, fault };
}
