import type { Pair, Result } from "@shadowdrop/engine";
import type { Guest } from "../room/state";

/** A Glicko-2 rating as of now. `rounds` counts the rated ones. */
export interface Rating {
  readonly value: number;
  readonly deviation: number;
  readonly provisional: boolean;
  readonly rounds: number;
}

/** A guest as anyone may see them. `rating` is null before their first rated round. */
export interface PlayerRecord extends Guest {
  readonly rating: Rating | null;
}

/** Where a round left a rating, and by how much it moved it. */
export interface RatingChange {
  readonly value: number;
  readonly change: number;
  readonly provisional: boolean;
}

/** By seat, or null for a round that was not rated. */
export interface RoundRatings {
  readonly ratings: Pair<RatingChange> | null;
}

/** A round from one player's side. Its id is also that of its replay. */
export interface PlayerRound {
  readonly id: string;
  /** `id` is null for one who has no profile: a bot, or a deleted or hidden player. */
  readonly opponent: { readonly id: string | null; readonly name: string };
  readonly outcome: "won" | "lost" | "drawn";
  readonly reason: Result["reason"];
  readonly startedAt: number;
  readonly endedAt: number;
  /** Null if it was not rated. */
  readonly rating: RatingChange | null;
  /** False once the server has let the replay go. */
  readonly hasReplay: boolean;
}

/** Some consecutive rounds of a player, newest first. Others see only the rated ones. */
export interface PlayerRoundsPage {
  readonly rounds: readonly PlayerRound[];
  /** What to pass as `before` for the rounds before these, or null if there are none. */
  readonly earlier: string | null;
}

/** A point on a player's chart. It stands for the `rounds` since the point before, and its rates are their means. */
export interface ChartPoint {
  readonly at: number;
  readonly rounds: number;
  /** After the last of them. Null on the chart of unrated rounds. */
  readonly rating: number | null;
  readonly piecesPerSecond: number;
  readonly rowsSentPerMinute: number;
}

/** Where a player finished in a tournament. Its page is there for as long as a room would be. */
export interface TournamentPlace {
  readonly code: string;
  readonly name: string;
  readonly rank: number;
  readonly entrants: number;
  readonly endedAt: number;
}

/** All that a player's page shows to one viewer. */
export interface Profile {
  readonly player: PlayerRecord;
  readonly isOwn: boolean;
  /** The player's rounds against the viewer, rated or not. Null if they have never met. */
  readonly record: { readonly won: number; readonly lost: number; readonly drawn: number } | null;
  /** How many they have met in rated rounds, counted up to the five that the leaderboard asks. Only the player gets it. */
  readonly opponents?: number;
  /** Each spans all such rounds in a bounded number of points, oldest first. Only the player gets `unrated`. */
  readonly charts: { readonly rated: readonly ChartPoint[]; readonly unrated: readonly ChartPoint[] };
  readonly recent: PlayerRoundsPage;
  /** The latest that they finished, newest first. */
  readonly tournaments: readonly TournamentPlace[];
}

/** Best first. */
export interface Leaderboard {
  readonly players: readonly (Guest & { readonly rating: Rating })[];
}
