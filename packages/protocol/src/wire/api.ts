import type { Board, Pair, Result } from "@shadowdrop/engine";
import type { Guest, MatchResult, Standing } from "../room/state";

/** A public room, as the lobby shows it. */
export interface RoomSummary {
  readonly code: string;
  /** Null for an empty seat. */
  readonly names: Pair<string | null>;
  readonly wins: Pair<number>;
  readonly spectators: number;
  readonly playing: boolean;
  readonly boards: Pair<Board> | null;
  readonly rated?: boolean;
}

/** A finished round. Its id is also that of its replay. */
export interface RoundRecord {
  readonly id: string;
  readonly room: string;
  readonly match: string;
  /** Its place in its match, from 1. */
  readonly number: number;
  readonly players: Pair<Guest>;
  readonly result: Result;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly latenessMs: Pair<number>;
  readonly rated?: boolean;
}

/** A match as the server keeps it. `room` is the room's code, and `wins` counts rounds by seat. */
export interface MatchRecord {
  readonly id: string;
  readonly room: string;
  readonly players: Pair<Guest>;
  readonly wins: Pair<number>;
  /** Both null while the match goes on. */
  readonly result: MatchResult | null;
  readonly endedAt: number | null;
}

/** A room's stored matches with their rounds, and its standings as they are now. */
export interface RoomHistory {
  readonly code: string;
  /** Oldest first, as are each one's rounds. */
  readonly matches: readonly (MatchRecord & { readonly rounds: readonly RoundRecord[] })[];
  readonly standings: readonly Standing[];
}

/** Some consecutive rounds of a room, in their matches. */
export interface HistoryPage {
  /** Oldest first, as are each one's rounds. The first and the last may have more rounds on other pages. */
  readonly matches: RoomHistory["matches"];
  /** How many the room has had in all. */
  readonly matchCount: number;
  /** What to pass as `before` for the rounds before these, or null if there are none. */
  readonly earlier: string | null;
}
