import * as must from "@shadowdrop/checks";
import type { Countdown, RelayTime } from "@shadowdrop/clock";
import type { TablePlace } from "./place";
import type { Entrant, Phase, Stage, Table, TournamentState } from "./state";

/** A table with its numbers. */
export interface PlacedTable extends Table {
  readonly place: TablePlace;
}

/** False for no guest at all. */
export function isOrganiser({ organisers }: TournamentState, guest: string | null | undefined): boolean {
  return organisers.some(({ id }) => id === guest);
}

/** The entry that a guest plays. */
export function entryOf({ entrants }: TournamentState, guest: string | null | undefined): Entrant | null {
  return entrants.find((entrant) => entrant.guest === guest) ?? null;
}

/** By the id that tables know them by, or that of the guest who now plays the entry. */
export function entrantOf(tournament: TournamentState, id: string | null | undefined): Entrant | null {
  return tournament.entrants.find((entrant) => entrant.id === id) ?? entryOf(tournament, id);
}

/** Whether the next pairing would take them. */
export function isIn({ isCheckedIn, out }: Entrant): boolean {
  return isCheckedIn && out === null;
}

/** Null if there is none. */
export function tableAt({ stages }: TournamentState, { stage, table }: TablePlace): Table | null {
  return stages[stage - 1]?.tables[table - 1] ?? null;
}

/** Those that count, in order, of the stages of one phase or of all. */
export function tablesOf({ stages }: TournamentState, phase?: Phase): PlacedTable[] {
  must.beOneOf("phase", phase, [undefined, "swiss", "roundRobin", "bracket"]);
  return stages.flatMap((each, stage) =>
    phase && each.phase !== phase
      ? []
      : each.tables.flatMap((table, index) =>
          table.isVoid ? [] : { ...table, place: { stage: stage + 1, table: index + 1 } },
        ),
  );
}

/** Whether a table still owes a result. */
export function isOpen({ result, isVoid }: Table): boolean {
  return result === null && !isVoid;
}

/** The latest stage, if any of its tables has yet to finish. */
export function stageInPlay({ stages }: TournamentState): Stage | null {
  const stage = stages.at(-1);
  return stage?.tables.some(isOpen) ? stage : null;
}

/** The tables of the bracket that neither player came to. Nothing goes on until an organiser has chosen. */
export function tablesToChoose(tournament: TournamentState): PlacedTable[] {
  return tablesOf(tournament, "bracket").filter(({ result }) => result?.winner === "neither");
}

/** The clock of a stage, or of one of its tables. Null if it has no time. */
export function clockOf({ clock }: Stage, table?: Table): Countdown<RelayTime> | null {
  return clock && { ...clock, remainingMs: Math.max(0, clock.remainingMs + (table?.extraMs ?? 0)) };
}

/** What a stage's clock reads, which is negative once it has run out. */
export function stageRemainingAt({ remainingMs, running, at }: Countdown<RelayTime>, now: number): number {
  return running ? remainingMs - Math.max(0, now - at) : remainingMs;
}

/** What to ask for as a table's extra time, to give it `ms` more than it has left, even if that is nothing. */
export function extraTimeWith({ clock }: Stage, { extraMs = 0 }: Table, ms: number, now: number): number {
  must.beWhole("ms", ms);
  must.beFinite("now", now);
  return Math.round(Math.max(extraMs, clock ? -stageRemainingAt(clock, now) : 0)) + ms;
}
