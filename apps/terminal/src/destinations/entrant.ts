import type { TournamentView } from "@shadowdrop/client";
import {
  bracketOf,
  entrantOf,
  entryOf,
  isOpen,
  type PlacedTable,
  standingsOf,
  type TournamentState,
  tablesOf,
} from "@shadowdrop/tournament";
import { marked } from "../screen/log";

export function nameOf(tournament: TournamentState, id: string | null | undefined): string {
  return marked(entrantOf(tournament, id)?.name ?? "");
}

/** The guest's table in the latest stage. */
export function ownTable({ tournament, guest }: TournamentView): PlacedTable | null {
  const id = tournament && entryOf(tournament, guest?.id)?.id;
  if (!id) return null;
  const isOwn = ({ place, players }: PlacedTable): boolean =>
    place.stage === tournament.stages.length && players.includes(id);
  return tablesOf(tournament).find(isOwn) ?? null;
}

/** The code of the room in which the guest is to play now. A table has a report once its room exists. */
export function roomToPlayIn(view: TournamentView): string | null {
  const table = ownTable(view);
  return table && isOpen(table) && view.reports[table.place.table] ? table.room : null;
}

function tableText(tournament: TournamentState, { place, players, result }: PlacedTable, id: string): string {
  const [own, other] = players[0] === id ? ([0, 1] as const) : ([1, 0] as const);
  if (players[other] === null) return `Stage ${place.stage}: you have a bye`;
  const opponent = nameOf(tournament, players[other]);
  if (!result) return `Stage ${place.stage}: table ${place.table}, against ${opponent}`;
  const verb = result.winner === null ? "drew" : result.winner === own ? "won" : "lost";
  return `Stage ${place.stage}: you ${verb} ${result.score[own]}–${result.score[other]} against ${opponent}`;
}

function endText(tournament: TournamentState, id: string | undefined): string {
  const standings = standingsOf(tournament);
  const own = standings.find(({ player }) => player === id);
  return `The tournament is over${own ? `. Your place: ${own.rank} of ${standings.length}` : ""}`;
}

/** How things stand for the guest, a sentence to a line. */
export function newsOf(view: TournamentView): string[] {
  const { tournament, guest } = view;
  if (!tournament) return [];
  const entrant = entryOf(tournament, guest?.id);
  const table = ownTable(view);
  const latest = entrant && table ? [tableText(tournament, table, entrant.id)] : [];
  if (tournament.finishedAt !== null) return [...latest, endText(tournament, entrant?.id)];
  if (!entrant) return ["Watching"];
  if (table && isOpen(table)) return latest;
  if (bracketOf(tournament)?.placings.some(({ player, rank }) => player === entrant.id && rank))
    return [...latest, "You are knocked out"];
  if (entrant.out) return [...latest, "You have dropped out"];
  if (tournament.stages.length > 0) return [...latest, "Waiting for the next stage"];
  return [`Checked in as ${marked(entrant.name)}. Waiting for the organiser to start`];
}
