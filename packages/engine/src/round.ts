import * as must from "@shadowdrop/checks";
import type { Action } from "./action";
import type { Attack, Board } from "./board";
import { type Progress, playBoard } from "./play";
import type { Rules } from "./rules";
import { createBoard, type Start } from "./start";

/** In the order of a `Pair`, for looping over both. */
export const SEATS = [0, 1] as const;
/** A player's index in every `Pair`. Text for people counts from 1 instead. */
export type Seat = (typeof SEATS)[number];

/** One value for each seat. */
export type Pair<Value> = readonly [Value, Value];

/** The seat of the opponent, whether or not anyone is in it. */
export function otherSeat(seat: Seat): Seat {
  must.beSeat("seat", seat);
  return seat === 0 ? 1 : 0;
}

/** A copy of the pair with one seat's value replaced. */
export function withSeat<Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> {
  must.beSeat("seat", seat);
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** Both boards and the attacks between them. Each board is as of its own latest action, so their times differ. */
export interface Round {
  readonly boards: Pair<Board>;
  /** For each seat, the attacks that it has not yet taken and survived, oldest first. */
  readonly incoming: Pair<readonly Attack[]>;
}

/** Both boards get the same pieces from `seed`, an unsigned 32-bit integer. Rules left out are the default. */
export interface RoundSetup {
  readonly seed: number;
  readonly rules?: Partial<Rules>;
  readonly starts?: Pair<Start | undefined>;
}

/** Both first pieces spawn at time 0. Throws a RangeError if `setupFault` finds one for either seat. */
export function createRound({ seed, rules, starts }: RoundSetup): Round {
  must.beList("starts", starts ?? []);
  return {
    boards: [createBoard({ seed, rules, start: starts?.[0] }), createBoard({ seed, rules, start: starts?.[1] })],
    incoming: [[], []],
  };
}

/** How far `playRound` got. `round` includes every action before `next`, even if there is a fault. */
export interface RoundProgress extends Progress {
  readonly round: Round;
}

/** The round reducer. It changes only the acting seat's board, which is why the two players' actions commute. */
export function playRound(round: Round, seat: Seat, actions: ArrayLike<Action>, from = 0): RoundProgress {
  must.beSeat("seat", seat);
  const { board, sent, taken, next, fault } = playBoard(round.boards[seat], actions, round.incoming[seat], from);
  let { incoming } = round;
  if (taken > 0) incoming = withSeat(incoming, seat, incoming[seat].slice(taken));
  if (sent.length > 0) incoming = withSeat(incoming, otherSeat(seat), incoming[otherSeat(seat)].concat(sent));
  return { round: { boards: withSeat(round.boards, seat, board), incoming }, sent, next, fault };
}
