import type { MatchResult } from "./result";

/** For a match or a round won. A draw is worth 1. */
export const WIN_POINTS = 3;

/** What one player's results add up to. */
export interface Tally {
  points: number;
  roundPoints: number;
  rounds: number;
  /** One for each match, with null for a bye. */
  readonly opponents: (string | null)[];
}

/** Returns a look-up that knows everyone in `results`, and has an empty tally for anyone else. */
export function tallyResults(results: readonly MatchResult[]): (player: string) => Tally {
  const tallies = new Map<string, Tally>();
  const tallyOf = (player: string): Tally => {
    const tally = tallies.get(player) ?? { points: 0, roundPoints: 0, rounds: 0, opponents: [] };
    tallies.set(player, tally);
    return tally;
  };
  for (const { players, score, draws, winner } of results) {
    for (const seat of [0, 1] as const) {
      const player = players[seat];
      if (player === null) continue;
      const tally = tallyOf(player);
      tally.opponents.push(players[seat === 0 ? 1 : 0]);
      if (winner === "neither") continue;
      if (winner === seat) tally.points += WIN_POINTS;
      if (winner === null) tally.points += 1;
      tally.roundPoints += WIN_POINTS * score[seat] + draws;
      tally.rounds += score[0] + score[1] + draws;
    }
  }
  return tallyOf;
}
