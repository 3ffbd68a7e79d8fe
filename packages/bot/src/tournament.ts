import { createRound, otherSeat, ROUND_LIMIT_MS, type Rules, type Seat, withSeat } from "@shadowdrop/engine";
import type { Bot } from "./bot";
import { botSeeds, playOut } from "./round";

export type Entrant = (seed: number) => Bot;

export interface Standing {
  /** The challenger's. A draw is not one. */
  readonly wins: number;
  readonly meanRoundMs: number;
  readonly longestRoundMs: number;
  /** The challenger's locks in all rounds. */
  readonly pieces: number;
}

/** Plays the rounds with seeds 1 to `rounds`, changing seats after each. */
export function playSeries(challenger: Entrant, holder: Entrant, rounds: number, rules?: Partial<Rules>): Standing {
  let wins = 0;
  let totalMs = 0;
  let longestRoundMs = 0;
  let pieces = 0;
  for (let seed = 1; seed <= rounds; seed++) {
    const seat: Seat = seed % 2 === 0 ? 0 : 1;
    const seeds = botSeeds(seed);
    const opponent = holder(seeds[otherSeat(seat)]);
    const bots = withSeat([opponent, opponent], seat, challenger(seeds[seat]));
    const { round, result } = playOut(bots, createRound({ seed, rules }), ROUND_LIMIT_MS);
    if (result.winner === seat) wins++;
    totalMs += round.boards[seat].timeMs;
    longestRoundMs = Math.max(longestRoundMs, round.boards[seat].timeMs);
    pieces += round.boards[seat].pieces;
  }
  return { wins, meanRoundMs: totalMs / rounds, longestRoundMs, pieces };
}
