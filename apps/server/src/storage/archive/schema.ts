import type { Kysely } from "kysely";

interface Players {
  first_id: string;
  first_name: string;
  second_id: string;
  second_name: string;
}

/** Times are milliseconds since 1970. */
export interface Tables {
  /** `id` is a hash of the guest's token. */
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
  };
  replays: { id: string; ended_at: number; bytes: Uint8Array };
}

export type Database = Kysely<Tables>;
