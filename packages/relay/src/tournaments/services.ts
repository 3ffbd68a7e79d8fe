import type { TableOrder, TableReport } from "@shadowdrop/protocol";
import type { SwissJob } from "@shadowdrop/tournament";
import type { ResultArchive } from "../rooms/archive";
import type { Services } from "../rooms/services";

/** What profiles keep of a tournament. With no places, they keep nothing. */
export interface TournamentRecord {
  /** Unlike the code, never used again. */
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly endedAt: number;
  readonly entrants: number;
  readonly places: readonly { readonly player: string; readonly rank: number }[];
}

export interface TournamentArchive extends Pick<ResultArchive, "tableResults"> {
  /** Replaces whatever was stored under its id. */
  storeTournament(record: TournamentRecord): Promise<void>;
}

/** All that is outside a tournament. */
export interface TournamentServices extends Omit<Services, "archive" | "roundSeed"> {
  readonly archive: TournamentArchive;
  /** As `Rooms.direct`. */
  direct(order: TableOrder): Promise<TableReport | "taken">;
  /** As `pairSwiss`, which for a large field takes longer than a round can wait. */
  pair(job: SwissJob): Promise<readonly (readonly [string, string | null])[]>;
}
