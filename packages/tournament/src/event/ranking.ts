import type { Standing } from "../standings";
import { figuresOf, resultsOf } from "./figures";
import { bracketOf } from "./knockout";
import type { TournamentState } from "./state";

/** An entrant's row. Matches are counted over the whole tournament, byes included. */
export interface TournamentStanding extends Standing {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** How far someone got in a bracket counts first. Those put out of a cut together go by the Swiss. */
function ranked(tournament: TournamentState): Standing[] {
  const rows = figuresOf(tournament);
  const placings = bracketOf(tournament)?.placings;
  if (!placings) return rows;
  const placeOf = new Map(placings.map(({ player, rank }) => [player, rank ?? 1]));
  const isCut = tournament.cutFrom !== null;
  const compare = (a: Standing, b: Standing): number =>
    (placeOf.get(a.player) ?? rows.length + 1) - (placeOf.get(b.player) ?? rows.length + 1) ||
    (isCut ? a.rank - b.rank : 0);
  const sorted = rows.toSorted(compare);
  let rank = 0;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** Best first, worked out from the results each time. */
export function standingsOf(tournament: TournamentState): TournamentStanding[] {
  const rows = new Map(ranked(tournament).map((row) => [row.player, { ...row, won: 0, drawn: 0, lost: 0 }]));
  for (const { players, winner } of resultsOf(tournament)) {
    for (const [seat, player] of players.entries()) {
      const row = rows.get(player ?? "");
      if (row) row[winner === seat ? "won" : winner === null ? "drawn" : "lost"]++;
    }
  }
  return [...rows.values()];
}
