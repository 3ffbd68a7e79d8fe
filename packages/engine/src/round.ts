import type { Action } from "./action";
import type { Attack, Board } from "./board";
import { type Progress, playBoard } from "./play";
import type { Rules } from "./rules";
import { createBoard, type Start } from "./start";

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One value for each seat. */
export type Pair<Value> = readonly [Value, Value];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function withSeat<Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export interface Round {
  readonly boards: Pair<Board>;
  /** For each seat, the attacks that it has not yet taken and survived, oldest first. */
  readonly incoming: Pair<readonly Attack[]>;
}

export interface RoundSetup {
  readonly seed: number;
  readonly rules?: Partial<Rules>;
  readonly starts?: Pair<Start | undefined>;
}

export function createRound({ seed, rules, starts }: RoundSetup): Round {
  return {
    boards: [createBoard({ seed, rules, start: starts?.[0] }), createBoard({ seed, rules, start: starts?.[1] })],
    incoming: [[], []],
  };
}

export interface RoundProgress extends Progress {
  readonly round: Round;
}

/** The round reducer. It changes only the acting seat's board, which is why the two players' actions commute. */
export function playRound(round: Round, seat: Seat, actions: ArrayLike<Action>, from = 0): RoundProgress {
  const { board, sent, taken, next, fault } = playBoard(round.boards[seat], actions, round.incoming[seat], from);
  let { incoming } = round;
  if (taken > 0) incoming = withSeat(incoming, seat, incoming[seat].slice(taken));
  if (sent.length > 0) incoming = withSeat(incoming, otherSeat(seat), incoming[otherSeat(seat)].concat(sent));
  return { round: { boards: withSeat(round.boards, seat, board), incoming }, sent, next, fault };
}
