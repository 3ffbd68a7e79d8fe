import type { Board, Pair } from "@shadowdrop/engine";
import type { Guest, MatchRecord, RoundRecord, TableResult } from "@shadowdrop/protocol";

export type RoundFigures = Pick<Board, "pieces" | "rowsSent">;

/** Where what outlasts a room is kept. Storing a thing twice is storing it once. */
export interface ResultArchive {
  /** A match as it stands after so many rounds. Storing an earlier state again changes nothing. */
  storeMatch(roomCreatedAt: number, match: MatchRecord, rounds: number): Promise<void>;
  storeRound(round: RoundRecord, replay: Uint8Array, figures: Pair<RoundFigures>): Promise<void>;
  storeGuest(guest: Guest): Promise<void>;
  /** After the table's rounds. */
  storeTableResult(tournament: string, stage: number, table: string, result: TableResult): Promise<void>;
  /** Those of one stage, in no particular order. `id` is the table's. */
  tableResults(tournament: string, stage: number): Promise<{ id: string; result: TableResult }[]>;
}
