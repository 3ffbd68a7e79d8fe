import type { MatchResult } from "../result";
import { roundRobinStandings } from "../round-robin";
import { type Standing, standings } from "../standings";
import { isIn, tablesOf } from "./queries";
import type { Phase, TournamentState } from "./state";

/** Those that count, of the stages of one phase or of all. */
export function resultsOf(tournament: TournamentState, phase?: Phase): MatchResult[] {
  return tablesOf(tournament, phase).flatMap(({ players, result }) =>
    result ? { players, score: result.score, draws: result.draws, winner: result.winner } : [],
  );
}

/** Everyone who has played or will, best seed first and late entrants last. */
function playersOf(tournament: TournamentState): readonly string[] {
  const { field, entrants, stages, settings } = tournament;
  if (stages.length > 0 && settings.format !== "swiss") return field;
  const paired = tablesOf(tournament).flatMap(({ players }) => players.filter((id) => id !== null));
  return [...new Set([...field, ...paired, ...entrants.filter(isIn).map(({ id }) => id)])];
}

/** Points and tiebreaks. Those of a Swiss leave out its cut. */
export function figuresOf(tournament: TournamentState): Standing[] {
  const { format } = tournament.settings;
  const rank = format === "roundRobin" ? roundRobinStandings : standings;
  return rank(playersOf(tournament), resultsOf(tournament, format === "swiss" ? "swiss" : undefined));
}
