import {
  type Action,
  type Attack,
  createRound,
  type Pair,
  playRound,
  type Result,
  type Round,
  type RoundSetup,
  resultOf,
  type Seat,
} from "@shadowdrop/engine";

/** One action, with the round on either side of it. */
export interface Step {
  readonly seat: Seat;
  readonly action: Action;
  readonly before: Round;
  readonly after: Round;
  /** The attacks that it made. */
  readonly sent: readonly Attack[];
}

/** A round of legal play, from `createRound(setup)` to `end`. */
export interface PlayedRound {
  readonly setup: RoundSetup;
  /** Both players' actions, in an order in which a relay could have taken them. */
  readonly steps: readonly Step[];
  /** The same actions by seat, as a replay holds them. */
  readonly actions: Pair<readonly Action[]>;
  readonly end: Round;
  /** `resultOf(end)`. */
  readonly result: Result | null;
}

export type Move = Pick<Step, "seat" | "action">;

/** Null if the action is illegal there. */
export function stepOf(before: Round, { seat, action }: Move): Step | null {
  const { round: after, sent, fault } = playRound(before, seat, [action]);
  return fault ? null : { seat, action, before, after, sent };
}

/** Passes over illegal moves, such as the `receive` of an attack that shrinking has taken away. */
export function stepsOf(origin: Round, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) {
    const step = stepOf(steps.at(-1)?.after ?? origin, move);
    if (step) steps.push(step);
  }
  return steps;
}

export function actionsOf(steps: readonly Step[], seat: Seat): Action[] {
  return steps.filter((step) => step.seat === seat).map(({ action }) => action);
}

export function playedRound(setup: RoundSetup, steps: readonly Step[]): PlayedRound {
  const end = steps.at(-1)?.after ?? createRound(setup);
  return { setup, steps, actions: [actionsOf(steps, 0), actionsOf(steps, 1)], end, result: resultOf(end) };
}
