/** How many losses put a player out: one or two. */
export type BracketFormat = "knockout" | "doubleKnockout";

/** A part of a bracket. A knockout has only `winners` and `final`. */
export type BracketSide = "winners" | "losers" | "final" | "finalReplay";

/** Where a player of a match comes from: a seed, counted from 1, or an earlier match, by its id. */
export type MatchSource = { readonly seed: number } | { readonly winnerOf: string } | { readonly loserOf: string };

/** What the format and the number of players fix about a match, whoever wins. */
export interface MatchLayout {
  /** Side, column and row, as in `W1-4` and `L2-1`. The final is `F`, and its replay `F2`. */
  readonly id: string;
  readonly side: BracketSide;
  /** From 1 within the side, towards the final. */
  readonly column: number;
  /** From 1 within the column, downwards. A row that nobody can reach has no match. */
  readonly row: number;
  /** The stage in which it is played, from 1. Null for a bye. */
  readonly stage: number | null;
  /** One is null in a bye. */
  readonly sources: readonly [MatchSource | null, MatchSource | null];
}

/** A player on the way to a match, who is free once stage `after` is over. Null where a bye leaves nobody. */
type Feed = { readonly source: MatchSource; readonly after: number } | null;

interface Outcome {
  readonly winner: Feed;
  readonly loser: Feed;
}

const LETTERS = { winners: "W", losers: "L" } as const;

/** The seeds from top to bottom. Each doubling gives every seed the weakest opponent that is left. */
function seedOrder(size: number): number[] {
  return size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

/**
 * The loser in row `r` of a winners' column drops to row `r ^ crossing`. Two who have met came from the same part of the
 * winners' side, so each column is sent as far as it can be from those before it: the second to the other half, the
 * third and fourth to the two quarters not yet used, and so on. That is the column's index with its bits reversed.
 */
function crossing(columnIndex: number, rows: number): number {
  return rows === 1 ? 0 : (columnIndex % 2) * (rows / 2) + crossing(columnIndex >> 1, rows / 2);
}

function inTwos(feeds: readonly Feed[]): [Feed, Feed][] {
  return Array.from({ length: feeds.length / 2 }, (_, row) => [feeds[2 * row] ?? null, feeds[2 * row + 1] ?? null]);
}

/** Every match of a bracket, each after those that feed it. */
export function layOut(format: BracketFormat, playerCount: number): MatchLayout[] {
  const matches: MatchLayout[] = [];

  function addMatch(place: Omit<MatchLayout, "stage" | "sources">, a: Feed, b: Feed): Outcome {
    if (!a && !b) return { winner: null, loser: null };
    const plays = a !== null && b !== null;
    // In a knockout a bye is the first stage off. In a double knockout, playing on at once can save a stage.
    const after = Math.max(a?.after ?? 0, b?.after ?? 0) + (plays || format === "knockout" ? 1 : 0);
    matches.push({ ...place, stage: plays ? after : null, sources: [a?.source ?? null, b?.source ?? null] });
    return {
      winner: { source: { winnerOf: place.id }, after },
      loser: plays ? { source: { loserOf: place.id }, after } : null,
    };
  }

  function addColumn(side: keyof typeof LETTERS, column: number, pairs: readonly [Feed, Feed][]): Outcome[] {
    return pairs.map(([a, b], index) =>
      addMatch({ id: `${LETTERS[side]}${column}-${index + 1}`, side, column, row: index + 1 }, a, b),
    );
  }

  let unbeaten = seedOrder(2 ** Math.ceil(Math.log2(playerCount))).map(
    (seed): Feed => (seed <= playerCount ? { source: { seed }, after: 0 } : null),
  );
  const drops: Feed[][] = [];
  while (unbeaten.length > (format === "knockout" ? 2 : 1)) {
    const outcomes = addColumn("winners", drops.length + 1, inTwos(unbeaten));
    unbeaten = outcomes.map(({ winner }) => winner);
    drops.push(outcomes.map(({ loser }) => loser));
  }

  let beaten: Feed[] = [];
  for (const [index, dropping] of (format === "knockout" ? [] : drops).entries()) {
    if (index === 0) {
      beaten = dropping;
      continue;
    }
    const crossed = crossing(index, dropping.length);
    const pairs = addColumn("losers", 2 * index - 1, inTwos(beaten)).map(({ winner }, row): [Feed, Feed] => [
      dropping[row ^ crossed] ?? null,
      winner,
    ]);
    beaten = addColumn("losers", 2 * index, pairs).map(({ winner }) => winner);
  }

  const [first = null, second = null] = [...unbeaten, ...beaten];
  const final = addMatch({ id: "F", side: "final", column: 1, row: 1 }, first, second);
  if (format === "doubleKnockout") {
    addMatch({ id: "F2", side: "finalReplay", column: 1, row: 1 }, final.loser, final.winner);
  }
  return matches;
}
