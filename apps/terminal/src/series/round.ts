import { setImmediate as breathe } from "node:timers/promises";
import { type BotRoundStep, botRoundSteps, botSeeds } from "@shadowdrop/bot";
import { type Action, createRound, otherSeat, type Pair, type Result, type Rules, type Seat } from "@shadowdrop/engine";
import { Failure } from "../failure";
import type { Contender } from "./contender";
import { ProgramPlayer } from "./program-player";

/** Two built-in levels never wait for anything, and Ctrl+C is heard only in a wait. */
const BREATHE_EVERY_MS = 1000;

/** One round of a series. `seat` is that of the first player. */
export interface Fixture {
  readonly number: number;
  readonly seed: number;
  readonly seat: Seat;
}

export interface RoundOptions {
  readonly rules: Rules;
  readonly limitMs: number;
  readonly signal: AbortSignal;
  onProgress?(timeMs: number): void;
}

/** Its pairs are by player, except for `actions` and the result's winner, which are by seat as in a replay. */
export interface PlayedRound {
  readonly actions: Pair<readonly Action[]>;
  /** A Failure if a program could not finish the round. */
  readonly result: Result | Failure;
  readonly durationMs: number;
  readonly pieces: Pair<number>;
  readonly rowsSent: Pair<number>;
  readonly missed: Pair<readonly string[]>;
}

/** Each seed twice, with the first player in each seat. */
export function fixturesOf(rounds: number, firstSeed: number): Fixture[] {
  return Array.from({ length: rounds }, (_, i) => ({
    number: i + 1,
    seed: (firstSeed + Math.floor(i / 2)) >>> 0,
    seat: i % 2 === 0 ? 0 : 1,
  }));
}

/** Turns a pair by player into one by seat, and back. */
export function seated<Value>(pair: Pair<Value>, { seat }: Fixture): Pair<Value> {
  return [pair[seat], pair[otherSeat(seat)]];
}

export function mapPair<From, To>(pair: Pair<From>, change: (value: From, index: 0 | 1) => To): Pair<To> {
  return [change(pair[0], 0), change(pair[1], 1)];
}

/** Rejects if the signal is aborted. */
export async function playFixture(
  contenders: Pair<Contender>,
  fixture: Fixture,
  { rules, limitMs, signal, onProgress }: RoundOptions,
): Promise<PlayedRound> {
  const { seed } = fixture;
  const bots = mapPair(seated(contenders, fixture), (contender, seat) => contender.playerFor(botSeeds(seed)[seat]));
  const programs = bots.filter((bot) => bot instanceof ProgramPlayer);
  const played = ({ actions, round }: Omit<BotRoundStep, "timeMs">, result: Result | Failure): PlayedRound => {
    const boards = seated(round.boards, fixture);
    return {
      actions,
      result,
      durationMs: Math.max(0, boards[0].timeMs, boards[1].timeMs),
      pieces: mapPair(boards, ({ pieces }) => pieces),
      rowsSent: mapPair(boards, ({ rowsSent }) => rowsSent),
      missed: mapPair(seated(bots, fixture), (bot) => (bot instanceof ProgramPlayer ? bot.missed : [])),
    };
  };

  const steps = botRoundSteps(bots, createRound({ seed, rules }), limitMs);
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    try {
      for (const program of programs) if (program.isThinking) await program.think();
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure) return played(step.value, error);
      throw error;
    }
    if (step.value.timeMs % BREATHE_EVERY_MS === 0) {
      onProgress?.(step.value.timeMs);
      await breathe();
    }
    signal.throwIfAborted();
  }
  for (const contender of contenders) contender.roundOver?.();
  return played(step.value, step.value.result);
}
