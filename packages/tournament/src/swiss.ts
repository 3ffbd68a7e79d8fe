import { cheapestPairs } from "./matching";
import { checkCount, checkPair, checkPlayers, MAX_PLAYERS, type Pair, quote } from "./players";
import { checkResults, type MatchResult } from "./result";
import { shuffled } from "./shuffle";
import { tallyResults } from "./tally";

/** A player to pair, or the bye, which is paired like one and has null as its name. */
interface Candidate {
  readonly player: string | null;
  readonly points: number;
  readonly met: Set<string | null>;
}

function candidatesOf(
  players: readonly string[],
  results: readonly MatchResult[],
  apart: readonly Pair[],
): Candidate[] {
  const tallyOf = tallyResults(results);
  const candidates = new Map<string | null, Candidate>();
  for (const player of players) candidates.set(player, { player, points: tallyOf(player).points, met: new Set() });
  if (players.length % 2 === 1) candidates.set(null, { player: null, points: 0, met: new Set() });
  for (const [a, b] of [...results.map((result) => result.players), ...apart]) {
    candidates.get(a)?.met.add(b);
    candidates.get(b)?.met.add(a);
  }
  return [...candidates.values()];
}

/** One number for the three aims: a unit of each costs more than all that the later aims can add up to. */
function costAmong(candidates: readonly Candidate[]): (a: Candidate, b: Candidate) => number {
  const points = candidates.filter(({ player }) => player !== null).map((each) => each.points);
  const least = Math.min(...points);
  const spread = Math.max(...points) - least;
  const byePointCost = (candidates.length / 2) * spread ** 2 + 1;
  const repeatCost = (spread + 1) * byePointCost;
  return (a, b) => {
    const repeat = a.met.has(b.player) ? repeatCost : 0;
    if (a.player === null) return repeat + (b.points - least) * byePointCost;
    if (b.player === null) return repeat + (a.points - least) * byePointCost;
    return repeat + (a.points - b.points) ** 2;
  };
}

function leaderFirst(a: Candidate, b: Candidate): number {
  return Number(a.player === null) - Number(b.player === null) || b.points - a.points;
}

/**
 * The next pairs of `players`, leaders first, and last `[a, null]` for the bye if they are odd. Of all pairings it has
 * the fewest repeats, where a second bye is one; then the fewest points on the bye; then the least sum of squared gaps
 * in points. The seed chooses among equals, whatever the order of `players`.
 *
 * `results` may name players who have left. The pairs in `apart` count as having met.
 */
export function pairSwiss(
  players: readonly string[],
  results: readonly MatchResult[],
  seed: number | string,
  apart: readonly Pair[] = [],
): Pair[] {
  checkPlayers(players);
  checkCount("A Swiss stage", players.length, 0, MAX_PLAYERS);
  checkResults(results);
  if (!Array.isArray(apart)) throw new TypeError(`apart must be an array, not ${quote(apart)}`);
  for (const [index, pair] of apart.entries()) checkPair(`apart[${index}]`, pair);

  const candidates = shuffled(candidatesOf([...players].sort(), results, apart), seed);
  const pairs = cheapestPairs(candidates, costAmong(candidates));
  for (const pair of pairs) pair.sort(leaderFirst);
  return pairs
    .sort(([a, aSecond], [b, bSecond]) =>
      aSecond.player === null || bSecond.player === null
        ? leaderFirst(aSecond, bSecond)
        : leaderFirst(a, b) || leaderFirst(aSecond, bSecond),
    )
    .map(([first, second]) => [first.player as string, second.player]);
}

/** The fewest stages that leave at most one player who has won every match, and at least one stage. */
export function suggestedSwissStages(playerCount: number): number {
  checkCount("A Swiss", playerCount, 0, MAX_PLAYERS);
  return Math.max(1, Math.ceil(Math.log2(playerCount)));
}
