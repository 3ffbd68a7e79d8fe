import {
  clockOf,
  entrantOf,
  type Outcome,
  plannedStages,
  standingsOf,
  type Table,
  type TournamentStanding,
  type TournamentState,
} from "@shadowdrop/tournament";

/** A table as the API gives it. `room` is null if there was nothing to play. */
export interface TableSummary {
  readonly number: number;
  readonly room: string | null;
  readonly players: readonly string[];
  readonly result: (Outcome & { readonly players: readonly string[] }) | null;
}

/** A tournament for a program that does not follow its log. Every player is the id of the guest who now plays that entry. */
export interface TournamentSummary extends Pick<TournamentState, "code" | "settings" | "organisers" | "log"> {
  readonly finished: boolean;
  /** The number of the latest stage, or 0 before the first. */
  readonly stage: number;
  /** How many the Swiss or the round robin has. */
  readonly stages: number | null;
  readonly clock: ReturnType<typeof clockOf>;
  readonly entrants: readonly Omit<TournamentState["entrants"][number], "guest">[];
  /** Of the latest stage: the matches that have a room. */
  readonly tables: readonly TableSummary[];
  /** Its byes, and its pairings with someone who had dropped out. */
  readonly walkovers: readonly TableSummary[];
  /** The pairs of the next stage, for an organiser. A bye has one player. */
  readonly draft: readonly (readonly string[])[] | null;
  readonly standings: readonly (TournamentStanding & { readonly name: string })[];
}

/** It has a `draft` only if given an organiser's copy. */
export function tournamentSummaryOf(tournament: TournamentState): TournamentSummary {
  const { code, settings, organisers, log, stages, entrants, draft, secrets } = tournament;
  const guestOf = (id: string): string => entrantOf(tournament, id)?.guest ?? id;
  const guestsOf = ({ players }: Pick<Table, "players">): string[] => players.flatMap((id) => (id ? guestOf(id) : []));
  const stage = stages.at(-1);
  const all = (stage?.tables ?? []).flatMap((table, index): TableSummary[] => {
    const players = guestsOf(table);
    const result = table.result && { ...table.result, players };
    return table.isVoid ? [] : [{ number: index + 1, room: table.room, players, result }];
  });
  return {
    code,
    settings,
    organisers,
    finished: tournament.finishedAt !== null,
    stage: stages.length,
    stages: plannedStages(tournament),
    clock: stage ? clockOf(stage) : null,
    entrants: entrants.map(({ guest, ...entrant }) => ({ ...entrant, id: guest })),
    tables: all.filter(({ room }) => room !== null),
    walkovers: all.filter(({ room }) => room === null),
    draft: draft && secrets ? draft.pairings.map(guestsOf) : null,
    standings: standingsOf(tournament).map((row) => ({
      ...row,
      player: guestOf(row.player),
      name: entrantOf(tournament, row.player)?.name ?? "",
    })),
    log,
  };
}
