import {
  bracketOf,
  type Entrant,
  entrantOf,
  entryOf,
  isOpen,
  type PlacedTable,
  type TournamentState,
  takesEntries,
} from "@shadowdrop/tournament";

/** A table as one of its players sees it. */
export interface Seating {
  readonly table: PlacedTable;
  readonly seat: 0 | 1;
  /** Null for a bye. */
  readonly opponent: string | null;
}

/** The one thing about a tournament that concerns a guest now. */
export type Situation =
  | { readonly kind: "mayEnter" | "onlooker"; readonly entrant: null }
  | { readonly kind: "finished"; readonly entrant: Entrant | null }
  /** The entry is not this guest's to play: they are asking for it, or it has gone to another device. */
  | { readonly kind: "claiming" | "handedOver"; readonly entrant: Entrant }
  | { readonly kind: "notCheckedIn" | "leftOut" | "droppedOut" | "knockedOut" | "missedCut"; readonly entrant: Entrant }
  | { readonly kind: "atTable"; readonly entrant: Entrant; readonly seating: Seating }
  /** `seating` is their table of the latest stage, if they had one. */
  | { readonly kind: "waiting"; readonly entrant: Entrant; readonly seating: Seating | null };

/** In the latest stage. */
export function seatingOf({ stages }: TournamentState, id: string): Seating | null {
  const tables = stages.at(-1)?.tables ?? [];
  const index = tables.findIndex(({ players }) => players.includes(id));
  const table = tables[index];
  if (!table) return null;
  const seat = table.players[0] === id ? 0 : 1;
  const place = { stage: stages.length, table: index + 1 };
  return { table: { ...table, place }, seat, opponent: table.players[seat === 0 ? 1 : 0] };
}

function withoutEntry(tournament: TournamentState, guest: string | undefined): Situation {
  if (tournament.finishedAt !== null) return { kind: "finished", entrant: null };
  const claimed = entrantOf(tournament, tournament.claims.find((claim) => claim.guest === guest)?.entrant);
  if (claimed) return { kind: "claiming", entrant: claimed };
  const former = entrantOf(tournament, guest);
  if (former) return { kind: "handedOver", entrant: former };
  return { kind: takesEntries(tournament) ? "mayEnter" : "onlooker", entrant: null };
}

export function situationOf(tournament: TournamentState, guest: string | undefined): Situation {
  const entrant = entryOf(tournament, guest);
  if (!entrant) return withoutEntry(tournament, guest);
  if (tournament.finishedAt !== null) return { kind: "finished", entrant };
  const seating = seatingOf(tournament, entrant.id);
  if (seating && isOpen(seating.table)) return { kind: "atTable", entrant, seating };

  const { field, cutFrom, stages, settings } = tournament;
  const placings = bracketOf(tournament)?.placings;
  const placing = placings?.find(({ player }) => player === entrant.id);
  if (placing?.rank) return { kind: "knockedOut", entrant };
  if (placings && !placing && cutFrom?.includes(entrant.id)) return { kind: "missedCut", entrant };
  if (entrant.out) return { kind: "droppedOut", entrant };
  if (!entrant.isCheckedIn) return { kind: takesEntries(tournament) ? "notCheckedIn" : "leftOut", entrant };
  // They checked in after the pairs were made, and no later pairing will take them.
  const isTooLate = placings
    ? !placing
    : settings.format === "roundRobin" && stages.length > 0 && !field.includes(entrant.id);
  return isTooLate ? { kind: "leftOut", entrant } : { kind: "waiting", entrant, seating };
}

/** The entry that the guest plays on this device. */
export function ownEntry({ kind, entrant }: Situation): Entrant | null {
  return kind === "claiming" || kind === "handedOver" ? null : entrant;
}
