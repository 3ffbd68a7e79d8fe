import * as must from "@shadowdrop/checks";
import {
  type Action,
  type ActionKind,
  actionFor,
  createRound,
  lockTick,
  mulberry32,
  otherSeat,
  type Pair,
  playRound,
  type Result,
  ROUND_LIMIT_MS,
  type Round,
  type RoundSetup,
  resultOf,
  SEATS,
  type Seat,
} from "@shadowdrop/engine";
import { type Bot, createBot } from "./bot";
import type { BotLevel } from "./level";

/** How often a headless round asks its bots for input: as often as a common keyboard reports. */
const POLL_MS = 8;
const IDLE_TICK_MS = 1000;

/** What one call of `advanceBot` played. Most calls play nothing. */
export interface BotProgress {
  readonly round: Round;
  /** The seat's new actions, which `round` already includes. */
  readonly actions: readonly Action[];
}

/**
 * Plays a seat up to `timeMs` where there is no session to do it: the bot's inputs, and the `receive` and `tick`
 * actions that a client adds.
 */
export function advanceBot(bot: Bot, before: Round, seat: Seat, timeMs: number): BotProgress {
  must.beSeat("seat", seat);
  must.beFinite("timeMs", timeMs);
  let round = before;
  const actions: Action[] = [];
  const play = (action: Action | null): void => {
    if (action === null) return;
    actions.push(action);
    round = playRound(round, seat, [action]).round;
  };
  const act = (kind: ActionKind): void => play(actionFor(round.boards[seat], kind, timeMs));

  play(lockTick(round.boards[seat], timeMs));
  for (const attack of before.incoming[seat]) if (attack.timeMs < timeMs) act("receive");
  const opponent = round.boards[otherSeat(seat)];
  for (const kind of bot.inputsAt(round.boards[seat], opponent, timeMs)) act(kind);
  // A win stands only once the winner's actions reach the time of the top-out.
  const tickAt = Math.min(round.boards[seat].timeMs + IDLE_TICK_MS, opponent.toppedOutAt ?? Number.POSITIVE_INFINITY);
  if (timeMs >= tickAt && round.boards[seat].timeMs < tickAt) act("tick");
  return { round, actions };
}

/** The round's seed also seeds both bots. `levels` is by seat. */
export interface BotRoundSetup extends RoundSetup {
  readonly levels: Pair<BotLevel>;
  /** One pace for both bots, in place of their levels' own. */
  readonly piecesPerSecond?: number;
  /** The round time at which an undecided round is a `timeLimit` draw. The rules' four hours by default. */
  readonly limitMs?: number;
}

/** A finished round: each seat's actions, enough for a replay, and the boards as they ended. */
export interface BotRound {
  readonly actions: Pair<readonly Action[]>;
  readonly round: Round;
  readonly result: Result;
}

/** The seeds that `playBotRound` gives its bots, by seat, for a round's seed. */
export function botSeeds(seed: number): Pair<number> {
  must.beWhole("seed", seed);
  const next = mulberry32(~seed);
  return [next(), next()];
}

/** A round in play: all of it up to and including round time `timeMs`. Later steps add to the same `actions`. */
export interface BotRoundStep extends Omit<BotRound, "result"> {
  readonly timeMs: number;
}

/**
 * A headless round between any two players, 8 ms at a step. Round time stands still between steps, so a caller can
 * wait there for a player that thinks elsewhere. Undecided at `limitMs`, the round is a `timeLimit` draw.
 */
export function* botRoundSteps(
  bots: Pair<Bot>,
  start: Round,
  limitMs: number = ROUND_LIMIT_MS,
): Generator<BotRoundStep, BotRound, void> {
  must.beNumber("limitMs", limitMs);
  if (!(limitMs >= 0 && limitMs <= ROUND_LIMIT_MS)) {
    throw new RangeError(`limitMs must be from 0 to ${ROUND_LIMIT_MS}, not ${limitMs}`);
  }
  let round = start;
  const actions: Pair<Action[]> = [[], []];
  for (let timeMs = 0; timeMs <= limitMs; timeMs += POLL_MS) {
    for (const seat of SEATS) {
      const progress = advanceBot(bots[seat], round, seat, timeMs);
      if (progress.actions.length === 0) continue;
      round = progress.round;
      actions[seat].push(...progress.actions);
      const result = resultOf(round);
      if (result) return { actions, round, result };
    }
    yield { actions, round, timeMs };
  }
  return { actions, round, result: { winner: null, reason: "timeLimit" } };
}

export function playOut(bots: Pair<Bot>, start: Round, limitMs?: number): BotRound {
  const steps = botRoundSteps(bots, start, limitMs);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** A whole round between two bots, as fast as they can think. The same setup gives the same round. */
export function playBotRound(setup: BotRoundSetup): BotRound {
  const { seed, levels, piecesPerSecond, limitMs } = setup;
  must.beList("levels", levels);
  const round = createRound(setup);
  const botAt = (seat: Seat): Bot => createBot({ level: levels[seat], seed: botSeeds(seed)[seat], piecesPerSecond });
  return playOut([botAt(0), botAt(1)], round, limitMs);
}
