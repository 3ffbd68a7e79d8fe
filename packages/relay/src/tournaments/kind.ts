import { decodeEntries, type Entry, encodeEntry } from "@shadowdrop/protocol";
import {
  nextStageAt,
  reduceTournament,
  stageInPlay,
  type TournamentEntry,
  type TournamentState,
} from "@shadowdrop/tournament";
import type { LogKind } from "../logs/kind";
import type { Ledger } from "../logs/ledger";

export type TournamentLedger = Ledger<TournamentState, TournamentEntry>;

/** Whether nothing will happen until someone asks. One that is not at rest keeps entries, and so is woken after a restart. */
function isAtRest(tournament: TournamentState): boolean {
  const stage = stageInPlay(tournament);
  if (stage && stage.clock?.running !== false) return false;
  const isClosing = tournament.stages.some(({ tables }) => tables.some((table) => table.isClosing));
  return !isClosing && tournament.isFiled && nextStageAt(tournament) === null;
}

export const TOURNAMENT: LogKind<TournamentState, TournamentEntry> = {
  name: "tournament",
  keyPrefix: "T",
  upgrades: [],
  unknown: "unknownTournament",
  reduce: reduceTournament,
  // In the form of a room's events, which is any JSON with a type.
  encodeEntry: (entry) => encodeEntry(entry as Entry),
  decodeEntries: (bytes) => decodeEntries(bytes) as TournamentEntry[],
  isAtRest,
};
