import { checkPlayers } from "./players";
import { checkResults, type MatchResult } from "./result";
import { type Tally, tallyResults, WIN_POINTS } from "./tally";

/** A player's row. The four figures rank in the order that they have here. */
export interface Standing {
  readonly player: string;
  /** From 1. Players equal in all four figures share a rank, and the next rank skips. */
  readonly rank: number;
  /** 3 for a match won and 1 for a draw. */
  readonly points: number;
  /** The mean over the opponents met of points ÷ (3 × matches), each taken as at least ⅓. */
  readonly opponentsMatchShare: number;
  /** (3 × rounds won + rounds drawn) ÷ (3 × rounds played). */
  readonly scoreShare: number;
  /** The mean over the opponents met of their `scoreShare`, each taken as at least ⅓. */
  readonly opponentsScoreShare: number;
}

const FIGURES = ["points", "opponentsMatchShare", "scoreShare", "opponentsScoreShare"] as const;
const LEAST_OPPONENT_SHARE = 1 / 3;
/** Equal means may differ in their last bits, when their terms were added in another order. */
const TOLERANCE = 1e-12;

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function matchShare({ points, opponents }: Tally): number {
  return ratio(points, WIN_POINTS * opponents.length);
}

function scoreShare({ roundPoints, rounds }: Tally): number {
  return ratio(roundPoints, WIN_POINTS * rounds);
}

function meanShare(opponents: readonly Tally[], share: (tally: Tally) => number): number {
  const sum = opponents.reduce((total, each) => total + Math.max(LEAST_OPPONENT_SHARE, share(each)), 0);
  return ratio(sum, opponents.length);
}

function bestFirst(a: Standing, b: Standing): number {
  const figure = FIGURES.find((each) => Math.abs(a[each] - b[each]) > TOLERANCE);
  return figure ? b[figure] - a[figure] : 0;
}

/**
 * A row for each of `players`, best first. Those who share a rank keep their order. Someone whom only `results` names
 * has no row, and still counts as an opponent.
 */
export function standings(players: readonly string[], results: readonly MatchResult[]): Standing[] {
  checkPlayers(players);
  checkResults(results);
  const tallyOf = tallyResults(results);
  const rows = players.map((player) => {
    const tally = tallyOf(player);
    const opponents = tally.opponents.filter((each) => each !== null).map(tallyOf);
    return {
      player,
      rank: 0,
      points: tally.points,
      opponentsMatchShare: meanShare(opponents, matchShare),
      scoreShare: scoreShare(tally),
      opponentsScoreShare: meanShare(opponents, scoreShare),
    };
  });
  rows.sort(bestFirst);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above && bestFirst(above, row) === 0 ? above.rank : index + 1;
  }
  return rows;
}
