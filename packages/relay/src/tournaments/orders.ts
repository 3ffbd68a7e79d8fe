import { DEFAULT_RULES } from "@shadowdrop/engine";
import type { TableOrder, TablePlayer } from "@shadowdrop/protocol";
import {
  clockOf,
  type Entrant,
  entrantOf,
  isOpen,
  type TablePlace,
  type TournamentState,
  tableAt,
} from "@shadowdrop/tournament";

/** A code is used again once its tournament has expired. */
export function idOf({ code, createdAt }: TournamentState): string {
  return `${code}-${createdAt}`;
}

export function tableIdOf(tournament: TournamentState, { stage, table }: TablePlace): string {
  return `${idOf(tournament)}-${stage}-${table}`;
}

/** The tables whose rooms have something to do, or to be told. */
export function tablesToDirect({ stages }: TournamentState): TablePlace[] {
  return stages.flatMap(({ tables }, stage) =>
    tables.flatMap((table, index) => (isOpen(table) || table.isClosing ? { stage: stage + 1, table: index + 1 } : [])),
  );
}

/** Null if it has ceased to be one of those. */
export function orderFor(tournament: TournamentState, place: TablePlace): TableOrder | null {
  const { code, settings, position, stages } = tournament;
  const [stage, table] = [stages[place.stage - 1], tableAt(tournament, place)];
  if (!stage || !table?.room || !(isOpen(table) || table.isClosing)) return null;
  const playerOf = (id: string | null): TablePlayer => {
    const { guest, name, botLevel } = entrantOf(tournament, id) as Entrant;
    return { id: guest, name, botLevel };
  };
  const players = [playerOf(table.players[0]), playerOf(table.players[1])] as const;
  return {
    id: tableIdOf(tournament, place),
    room: table.room,
    tournament: { code, name: settings.name },
    stage: place.stage,
    number: place.table,
    revision: position,
    players,
    organisers: tournament.organisers.map(({ id }) => id),
    rules: { ...DEFAULT_RULES, ...settings.rules },
    firstTo: stage.firstTo,
    rated: settings.rated && players.every(({ botLevel }) => botLevel === null),
    mayDraw: stage.phase !== "bracket",
    graceMs: stage.graceMs,
    clock: clockOf(stage, table),
    isClosed: !isOpen(table),
  };
}
