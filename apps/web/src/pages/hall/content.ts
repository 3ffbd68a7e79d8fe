import { SEATS } from "@shadowdrop/engine";
import {
  bracketOf,
  type Entrant,
  isIn,
  stageInPlay,
  standingsOf,
  type Table,
  type TournamentStanding,
  type TournamentState,
} from "@shadowdrop/tournament";
import type { BracketTree } from "../../game/tournament/bracket-columns";
import { entrantWithId, nameOf } from "../../game/tournament/names";
import { bracketParts } from "./bracket-parts";
import { type Sheets, sheetsOf } from "./sheets";

/** Where one entrant is in the stage. */
export interface Seating {
  readonly id: string;
  readonly name: string;
  /** Null for a bye. */
  readonly at: { readonly number: number; readonly table: Table; readonly seat: 0 | 1 } | null;
}

/** All that the hall has to show of a tournament, in pages. What does not apply has none. */
export interface Content {
  readonly checkedIn: Sheets<Entrant>;
  readonly pairings: Sheets<Seating>;
  readonly standings: Sheets<TournamentStanding>;
  readonly bracket: readonly BracketTree[];
  /** Stands in for a bracket that is too large. */
  readonly stillIn: Sheets<Entrant>;
}

/** Not the reader's language, so that the server and the browser agree. */
const ALPHABET = new Intl.Collator("en", { numeric: true });

function byName<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  return [...rows].sort((a, b) => ALPHABET.compare(a.name, b.name));
}

/** `alive` are those still in a bracket. Neither it nor a round robin has a table for a bye. */
function seatingsOf(tournament: TournamentState, alive: readonly string[]): Seating[] {
  const stage = stageInPlay(tournament);
  if (!stage) return [];
  const expected = stage.phase === "roundRobin" ? tournament.field : alive;
  const places = new Map<string | null, Seating["at"]>(
    expected.filter((id) => !entrantWithId(tournament, id)?.out).map((id) => [id, null]),
  );
  for (const [index, table] of stage.tables.entries()) {
    for (const seat of table.isVoid ? [] : SEATS)
      places.set(table.players[seat], table.players[1] === null ? null : { number: index + 1, table, seat });
  }
  return [...places].flatMap(([id, at]) => (id === null ? [] : { id, name: nameOf(tournament, id), at }));
}

export function contentOf(tournament: TournamentState): Content {
  const { stages, entrants, finishedAt } = tournament;
  const isOver = finishedAt !== null;
  const bracket = bracketOf(tournament);
  const parts = bracket ? bracketParts(bracket) : [];
  const alive = bracket?.placings.flatMap(({ player, rank }) => (rank === null ? player : [])) ?? [];
  const listed = isOver || parts.length > 0 ? [] : alive;
  const isFirstInPlay = stages.length === 1 && stageInPlay(tournament) !== null;
  const hasStandings = stages.length > 0 && (isOver || !(bracket || isFirstInPlay));
  return {
    checkedIn: sheetsOf(byName(stages.length === 0 ? entrants.filter(isIn) : []), [
      { size: "large", columns: 1, rows: 8 },
      { size: "medium", columns: 2, rows: 10 },
      { size: "small", columns: 3, rows: 13 },
    ]),
    // The smallest leaves out opponents, so that even 512 have all seen their table well within the grace time.
    pairings: sheetsOf(byName(seatingsOf(tournament, alive)), [
      { size: "large", columns: 1, rows: 8 },
      { size: "medium", columns: 2, rows: 10, mostPages: 3 },
      { size: "small", columns: 4, rows: 13 },
    ]),
    standings: sheetsOf(hasStandings ? standingsOf(tournament) : [], [
      { size: "large", columns: 1, rows: 8 },
      { size: "medium", columns: 2, rows: 10 },
    ]),
    bracket: parts,
    stillIn: sheetsOf(byName(listed.flatMap((id) => entrantWithId(tournament, id) ?? [])), [
      { size: "small", columns: 4, rows: 13 },
    ]),
  };
}
