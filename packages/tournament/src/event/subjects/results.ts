import { checkScore } from "../arguments";
import type { TournamentEntry, TournamentEvent } from "../entry";
import { misseated } from "../knockout";
import type { TablePlace } from "../place";
import { entrantOf, isOpen, tableAt, tablesOf } from "../queries";
import { refuse } from "../refusal";
import type { Correction, Deciders } from "../request";
import { type Outcome, type Table, TOURNAMENT_LIMITS, type TournamentState } from "../state";

function withTable(tournament: TournamentState, place: TablePlace, change: Partial<Table>): TournamentState {
  const [stage, table] = [tournament.stages[place.stage - 1], tableAt(tournament, place)];
  if (!stage || !table) return tournament;
  const tables = stage.tables.with(place.table - 1, { ...table, ...change });
  return { ...tournament, stages: tournament.stages.with(place.stage - 1, { ...stage, tables }) };
}

/** A table that is settled over its players' heads must be told to stop. */
function overruled(tournament: TournamentState, place: TablePlace, change: Partial<Table>): TournamentState {
  const table = tableAt(tournament, place);
  return withTable(tournament, place, table && isOpen(table) ? { ...change, isClosing: true } : change);
}

export function reduceResults(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  switch (entry.type) {
    case "extraTimeSet":
      return withTable(tournament, entry, { extraMs: entry.ms });
    case "tableMoved":
      return withTable(tournament, entry, { room: entry.room });
    case "resultHeard":
      return { ...withTable(tournament, entry, { result: entry.result }), settledAt: entry.at };
    case "corrected":
      return { ...overruled(tournament, entry, { result: entry.result }), settledAt: entry.at };
    case "unseated":
      return overruled(tournament, entry, { isVoid: true });
    case "tableClosed":
      return withTable(tournament, entry, { isClosing: false });
    default:
      return tournament;
  }
}

/** A bye between two misses does not part them. */
function missedBefore(tournament: TournamentState, id: string, stage: number): boolean {
  const last = tablesOf(tournament).findLast(
    ({ place, players, room }) => place.stage < stage && room !== null && players.includes(id),
  );
  return last?.result?.absent[last.players[0] === id ? 0 : 1] ?? false;
}

/** The events for a result that storage has. None if the table already has one, so hearing it twice is hearing it once. */
export function hearResult(
  tournament: TournamentState,
  place: TablePlace,
  result: Omit<Outcome, "source">,
): TournamentEvent[] {
  checkScore("result", result);
  const table = tableAt(tournament, place);
  if (!table || !isOpen(table)) return [];
  const { score, draws, winner, absent, rounds } = result;
  const dropped = (table.players as readonly string[]).filter(
    (id, seat) => absent[seat] && entrantOf(tournament, id)?.out === null && missedBefore(tournament, id, place.stage),
  );
  return [
    { type: "resultHeard", ...place, result: { score, draws, winner, absent, rounds, source: "table" } },
    ...dropped.map((entrant): TournamentEvent => ({ type: "droppedOut", entrant, cause: "missed" })),
  ];
}

function placeOf(
  tournament: TournamentState,
  { room, stage = tournament.stages.length, table = 0 }: Correction,
): TablePlace {
  const found = room === undefined ? null : tablesOf(tournament).find((each) => each.room === room.toUpperCase());
  return found?.place ?? { stage, table };
}

function outcomeOf({ score, draws = 0, winner }: Correction, before: Outcome | null): Outcome {
  const leader = score[0] === score[1] ? null : score[0] > score[1] ? 0 : 1;
  const played = winner === "neither" ? { score: [0, 0] as const, draws: 0 } : { score, draws };
  const rounds = before?.rounds ?? [];
  return {
    ...played,
    winner: winner === undefined ? leader : winner,
    absent: [false, false],
    rounds,
    source: "organiser",
  };
}

/** Striking out one match can unseat the next. */
function unseatedIn(tournament: TournamentState): TablePlace[] {
  const places = misseated(tournament);
  if (places.length === 0) return [];
  return [
    ...places,
    ...unseatedIn(places.reduce((each, place) => withTable(each, place, { isVoid: true }), tournament)),
  ];
}

export const resultDeciders: Deciders<"correct"> = {
  correct: ({ tournament }, request) => {
    const place = placeOf(tournament, request);
    const table = tableAt(tournament, place);
    if (!table || table.isVoid || table.players[1] === null) return refuse("noSuchTable");
    const result = outcomeOf(request, table.result);
    if (table.match !== undefined && typeof result.winner !== "number") return refuse("needsWinner");
    const told = (outcome: Outcome | null): string => JSON.stringify([outcome?.score, outcome?.draws, outcome?.winner]);
    if (told(result) === told(table.result)) return [];
    if (tournament.log.filter(({ code }) => code === "corrected").length >= TOURNAMENT_LIMITS.corrections)
      return refuse("tooManyChanges");
    const tables = unseatedIn(withTable(tournament, place, { result }));
    if (tables.length > 0 && !request.unseat) return { ...refuse("wouldUnseat"), values: { tables } };
    return [
      { type: "corrected", ...place, result },
      ...tables.map((each): TournamentEvent => ({ type: "unseated", ...each })),
    ];
  },
};
