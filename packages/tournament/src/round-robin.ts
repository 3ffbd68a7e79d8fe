import { checkCount, checkPlayers, type Pair } from "./players";
import type { MatchResult } from "./result";
import { type Standing, standings } from "./standings";

/** The most players in a round robin. */
export const MAX_ROUND_ROBIN_PLAYERS = 32;

/**
 * The pairs of each stage, in which every two players meet once and the first two meet last. In an odd field each
 * player sits out one stage, listed last in it as `[a, null]`, which needs no result.
 */
export function roundRobin(players: readonly string[]): Pair[][] {
  checkPlayers(players);
  checkCount("A round robin", players.length, 2, MAX_ROUND_ROBIN_PLAYERS);
  const size = players.length + (players.length % 2);
  const turning = size - 1;
  // The circle method: the first player stays put while the others turn, and each plays the one opposite.
  return Array.from({ length: turning }, (_, stage) => {
    const at = (place: number): number => 1 + ((2 * turning - 1 - stage + place) % turning);
    const pairs = Array.from({ length: size / 2 }, (_, table): Pair => {
      const [a, b] = [table === 0 ? 0 : at(table), at(-table)];
      return [players[Math.min(a, b)] as string, players[Math.max(a, b)] ?? null];
    });
    return pairs.sort((a, b) => Number(a[1] === null) - Number(b[1] === null));
  });
}

function winsOver(player: string, opponent: string, results: readonly MatchResult[]): number {
  return results.filter(
    ({ players, winner }) => typeof winner === "number" && players[winner] === player && players.includes(opponent),
  ).length;
}

/** `standings`, but where exactly two are level in points and one beat the other, that one ranks higher. */
export function roundRobinStandings(players: readonly string[], results: readonly MatchResult[]): Standing[] {
  const rows = standings(players, results);
  return rows
    .map((row) => {
      const [rival, third] = rows.filter((other) => other !== row && other.points === row.points);
      if (!rival || third) return row;
      const lead = winsOver(row.player, rival.player, results) - winsOver(rival.player, row.player, results);
      return lead === 0 ? row : { ...row, rank: Math.min(row.rank, rival.rank) + (lead > 0 ? 0 : 1) };
    })
    .sort((a, b) => a.rank - b.rank);
}
