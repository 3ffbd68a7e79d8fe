import type { CountdownCommand } from "@shadowdrop/clock";
import type { TablePlace } from "./place";
import type { Draft, Entrant, Organiser, Outcome, Table, TournamentSettings, TournamentState } from "./state";

/** Something that the relay has decided. */
export type TournamentEvent =
  | { readonly type: "joined"; readonly entrant: Entrant }
  | { readonly type: "renamed"; readonly entrant: string; readonly name: string }
  | { readonly type: "checkedIn"; readonly entrant: string }
  | { readonly type: "droppedOut"; readonly entrant: string; readonly cause: NonNullable<Entrant["out"]>["cause"] }
  | { readonly type: "rejoined"; readonly entrant: string }
  | { readonly type: "forgotten"; readonly entrant: string }
  | { readonly type: "claimed"; readonly guest: string; readonly entrant: string }
  | { readonly type: "claimRefused"; readonly guest: string }
  | { readonly type: "handedOver"; readonly entrant: string; readonly guest: string }
  | { readonly type: "seeded"; readonly entrant: string; readonly place: number }
  | { readonly type: "appointed"; readonly organiser: Organiser }
  | { readonly type: "dismissed"; readonly organiser: Organiser }
  | { readonly type: "keyChanged"; readonly key: string }
  | { readonly type: "configured"; readonly settings: TournamentSettings }
  | { readonly type: "keptApart"; readonly players: readonly [string, string]; readonly apart: boolean }
  | { readonly type: "paired"; readonly draft: Draft }
  | { readonly type: "swapped"; readonly draft: Draft }
  | { readonly type: "stageStarted"; readonly draft: Omit<Draft, "pairings">; readonly tables: readonly Table[] }
  | { readonly type: "clockChanged"; readonly command: CountdownCommand }
  | ({ readonly type: "extraTimeSet"; readonly ms: number } & TablePlace)
  | ({ readonly type: "tableMoved"; readonly room: string } & TablePlace)
  | ({ readonly type: "resultHeard"; readonly result: Outcome } & TablePlace)
  | ({ readonly type: "corrected"; readonly result: Outcome } & TablePlace)
  | ({ readonly type: "unseated" } & TablePlace)
  | ({ readonly type: "tableClosed" } & TablePlace)
  | { readonly type: "cutShort" }
  | { readonly type: "finished" }
  | { readonly type: "reopened" }
  | { readonly type: "filed" }
  /** Stands for an entry that only organisers are sent. */
  | { readonly type: "withheld" };

/** One step of a tournament's log. `at` is relay time, and `by` the name of the organiser who asked for it, if one did. */
export type TournamentEntry = TournamentEvent & { readonly at: number; readonly by?: string };

function withoutLists({ phase }: Draft): Draft {
  return { phase, pairings: [], field: [], swaps: [] };
}

/** An entry as those who are not organisers get it. Reducing these keeps a `publicTournament` in step. */
export function publicEntry(entry: TournamentEntry): TournamentEntry {
  const { type, at } = entry;
  if (type === "keyChanged" || type === "keptApart" || type === "swapped") return { type: "withheld", at };
  return entry.type === "paired" ? { ...entry, draft: withoutLists(entry.draft) } : entry;
}

/** The tournament as those who are not organisers get it. */
export function publicTournament(tournament: TournamentState): TournamentState {
  return { ...tournament, secrets: null, draft: tournament.draft && withoutLists(tournament.draft) };
}
