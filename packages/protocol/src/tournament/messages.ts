import type { TournamentEntry, TournamentState } from "@shadowdrop/tournament";
import type { Refusal } from "../refusal";
import type { TableReport } from "../room/table";
import type { Pong, Welcome } from "../wire/messages";

/** How the open tables of one stage are getting on, by their numbers. A table has no report until its room exists. */
export interface StageReports {
  readonly stage: number;
  readonly tables: Readonly<Record<number, TableReport>>;
}

/**
 * What a tournament's socket is sent. It takes a hello and pings as a room's does, and requests go by HTTP. In `news`,
 * `first` is the position of the first entry, and `reports` has only those that have changed.
 */
export type TournamentMessage =
  | Welcome
  | Pong
  | { readonly type: "tournament"; readonly tournament: TournamentState; readonly reports: StageReports }
  | {
      readonly type: "news";
      readonly first: number;
      readonly entries: readonly TournamentEntry[];
      readonly reports: StageReports;
    }
  | { readonly type: "refusal"; readonly refusal: Refusal };
