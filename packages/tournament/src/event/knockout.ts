import { type Bracket, bracket } from "../bracket";
import { figuresOf } from "./figures";
import type { TablePlace } from "./place";
import { tablesOf } from "./queries";
import type { Pairing, TournamentState } from "./state";

/** The best of those who were still in. Equals go by their seeds. */
export function cutOf(tournament: TournamentState, from: readonly string[]): string[] {
  const eligible = new Set(from);
  const best = figuresOf(tournament).flatMap(({ player }) => (eligible.has(player) ? player : []));
  return best.slice(0, tournament.settings.cut ?? 0);
}

/** Worked out from the results each time, the cut's seeds included. Null until a bracket has begun. */
export function bracketOf(tournament: TournamentState): Bracket | null {
  const { settings, stages, field, cutFrom } = tournament;
  if (stages.at(-1)?.phase !== "bracket") return null;
  const winners = tablesOf(tournament, "bracket").flatMap(({ match, players, result }) =>
    typeof result?.winner === "number" ? [[match, players[result.winner]]] : [],
  );
  const format = settings.format === "doubleKnockout" ? "doubleKnockout" : "knockout";
  return bracket(format, cutFrom ? cutOf(tournament, cutFrom) : field, Object.fromEntries(winners));
}

/** The earliest matches that have both their players and no winner. */
export function nextMatches({ matches }: Bracket): Pairing[] {
  const ready = matches.filter(({ state }) => state === "ready");
  const earliest = Math.min(...ready.map(({ stage }) => stage ?? 0));
  return ready.flatMap(({ id, stage, players }) =>
    stage === earliest ? { match: id, players: players as [string, string] } : [],
  );
}

/** The tables whose players are not those whom the bracket now has in that match. */
export function misseated(tournament: TournamentState): TablePlace[] {
  const seated = new Map(bracketOf(tournament)?.matches.map(({ id, players }) => [id, players]));
  return tablesOf(tournament, "bracket").flatMap(({ match = "", players, place }) =>
    players.every((player) => seated.get(match)?.includes(player)) ? [] : place,
  );
}
