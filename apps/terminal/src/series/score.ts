/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

export interface Score {
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** The first player's part of the points, a draw being half a win. Null before any round. */
  readonly share: number | null;
  /** Holds the true share with 95% confidence. */
  readonly interval: readonly [low: number, high: number];
}

/** Wilson's score interval, which unlike the usual "plus or minus" keeps a width at a share of 0 or 1. */
function wilson(share: number, trials: number): [number, number] {
  const lowFor = (p: number): number =>
    (2 * trials * p + Z ** 2 - Z * Math.sqrt(Z ** 2 + 4 * trials * p * (1 - p))) / (2 * (trials + Z ** 2));
  return [Math.max(0, lowFor(share)), Math.min(1, 1 - lowFor(1 - share))];
}

/**
 * `winners` has each round's winning player, or null. A seed's two rounds have the same pieces and often the same
 * winner, so they count as one trial. Its mean lies from 0 to 1, and varies no more than a single win or loss would.
 */
export function scoreOf(winners: readonly (0 | 1 | null)[]): Score {
  const count = (wanted: 0 | 1 | null): number => winners.filter((winner) => winner === wanted).length;
  const [wins, draws] = [[count(0), count(1)] as const, count(null)];
  if (winners.length === 0) return { wins, draws, share: null, interval: [0, 1] };
  const share = (wins[0] + draws / 2) / winners.length;
  return { wins, draws, share, interval: wilson(share, winners.length / 2) };
}
