import type { ChallengeBoardId, RunMode } from "@shadowdrop/protocol";
import type { Kysely } from "kysely";

interface Players {
  first_id: string;
  first_name: string;
  second_id: string;
  second_name: string;
}

export interface RatingColumns {
  value: number;
  deviation: number;
  volatility: number;
  change: number;
  /** The ids of the first few, with spaces between. */
  opponents: string;
  /** As `rounds.rating_step`. */
  step: number;
}

/** Times are milliseconds since 1970. */
export interface Tables {
  /** `id` is a hash of the token of the guest's first device. */
  guests: { id: string; name: string };
  matches: Players & {
    id: string;
    room: string;
    /** Tells apart two rooms that had the same code at different times. */
    room_created_at: number;
    rounds: number;
    first_wins: number;
    second_wins: number;
    winner: number | null;
    reason: string | null;
    cause: string | null;
    ended_at: number | null;
  };
  rounds: Players & {
    id: string;
    room: string;
    match: string;
    number: number;
    winner: number | null;
    reason: string;
    started_at: number;
    ended_at: number;
    first_lateness_ms: number;
    second_lateness_ms: number;
    /** Null unless it is rated, and then more than in any round of either player that was rated before it. */
    rating_step: number | null;
  };
  /** A player's part in a round. `number` and the totals run over their rated rounds, or over their unrated ones. */
  appearances: { [Column in keyof RatingColumns]: RatingColumns[Column] | null } & {
    id: string;
    round: string;
    player: string;
    rated: number;
    number: number;
    ended_at: number;
    played_ms: number;
    pieces: number;
    rows_sent: number;
  };
  /** `id` is the player's, and `appearance` their latest rated one. */
  leaderboard: { id: string; appearance: string; value: number; listed_until: number };
  /** Where a player finished in a tournament. */
  places: {
    id: string;
    tournament: string;
    code: string;
    name: string;
    player: string;
    rank: number;
    entrants: number;
    ended_at: number;
  };
  /** Players whom others are not shown. `erasing_since` is set until nothing of a deleted one is surely left. */
  withheld: { id: string; reason: "hidden" | "deleted"; erasing_since: number | null };
  replays: { id: string; ended_at: number; bytes: Uint8Array };
  /** `id` is a guest's, and `json` a `Progress`. */
  progress: { id: string; json: string };
  /** `id` is a hash of the device's token. Of one that is signed out, only that and `signed_out_at` are kept. */
  devices: { id: string; player: string | null; label: string; linked_at: number | null; signed_out_at: number | null };
  /** `id` is a hash of the code, and `device` made it. */
  link_codes: { id: string; player: string; device: string; made_at: number };
  /** `id` is the player's. */
  recovery_keys: { id: string; hash: string; made_at: number };
  /** `id` is that of a tournament's table, and `json` a `TableResult`. */
  table_results: { id: string; tournament: string; stage: number; json: string };
  /** `id` is the day. */
  daily_seeds: { id: string; seed: number };
  /** Those that have taken no run yet. `began_at` is a relay time, which no change of the calendar moves. */
  attempts: { id: string; player: string; board: ChallengeBoardId; day: string; seed: number; began_at: number };
  /** A finished solo run, with its `Fingerprint`. A proved one has the id of its attempt. */
  runs: {
    id: string;
    player: string;
    mode: RunMode;
    seed: number;
    mark: number;
    ended_at: number;
    /** Null while an entry or a link holds it, and then `ended_at`. */
    released_at: number | null;
    digest: string;
    inputs: string;
    rhythm: string;
    /** The `AttemptResult` of a proved one. */
    result: string | null;
    /** Null if it bettered no entry, or the operator removed it. */
    bytes: Uint8Array | null;
  };
  /** A player's tries in one `BoardSpan` and, once they have finished, their best. Only a week's expires. */
  entries: {
    id: string;
    player: string;
    board: ChallengeBoardId;
    span: string;
    tries: number;
    time_ms: number | null;
    entered_at: number | null;
    run: string | null;
    expires_at: number | null;
  };
  /** Challenge links. `id` and `digest` are those of the maker's run. */
  challenges: { id: string; player: string; digest: string; used_at: number };
  /** A player's best at a challenge link. `last_digest` is that of the latest run that they sent. */
  answers: { id: string; player: string; link: string; run: string; tries: number; last_digest: string };
}

export type Database = Kysely<Tables>;
