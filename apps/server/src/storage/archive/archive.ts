import type { Pair, Result, Seat } from "@shadowdrop/engine";
import type { Guest, MatchRecord, MatchResult, RoomHistory, RoundRecord } from "@shadowdrop/protocol";
import type { ResultArchive } from "@shadowdrop/relay";
import { Calendar } from "./calendar";
import { type HistoryRange, historyRows, matchesIn, type RoomKey } from "./history-rows";
import type { Database, Tables } from "./schema";

/** A match with some consecutive rounds of it. */
export type MatchPart = RoomHistory["matches"][number];

type PlayerColumns = Pick<Tables["rounds"], "first_id" | "first_name" | "second_id" | "second_name">;

function playerColumns([first, second]: Pair<Guest>): PlayerColumns {
  return { first_id: first.id, first_name: first.name, second_id: second.id, second_name: second.name };
}

function playersOf(row: PlayerColumns): Pair<Guest> {
  return [
    { id: row.first_id, name: row.first_name },
    { id: row.second_id, name: row.second_name },
  ];
}

function roundOf(row: Tables["rounds"]): RoundRecord {
  return {
    id: row.id,
    room: row.room,
    match: row.match,
    number: row.number,
    players: playersOf(row),
    result: { winner: row.winner as Seat | null, reason: row.reason as Result["reason"] },
    startedAt: row.started_at,
    endedAt: row.ended_at,
    latenessMs: [row.first_lateness_ms, row.second_lateness_ms],
  };
}

function matchOf(row: Tables["matches"]): MatchRecord {
  const { winner, reason, cause } = row;
  const result = reason === null ? null : ({ winner, reason, ...(cause && { cause }) } as MatchResult);
  const wins = [row.first_wins, row.second_wins] as const;
  return { id: row.id, room: row.room, players: playersOf(row), wins, result, endedAt: row.ended_at };
}

/** Guests' names, results and replays: one set of queries for SQLite and PostgreSQL. Every store is idempotent. */
export class Archive implements ResultArchive {
  readonly calendar: Calendar;

  constructor(private readonly db: Database) {
    this.calendar = new Calendar(db);
  }

  async storeGuest({ id, name }: Guest): Promise<void> {
    await this.db
      .insertInto("guests")
      .values({ id, name })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }))
      .execute();
  }

  /** Null for a guest who has never chosen one. */
  async guestName(id: string): Promise<string | null> {
    return (await this.db.selectFrom("guests").select("name").where("id", "=", id).executeTakeFirst())?.name ?? null;
  }

  async storeMatch(roomCreatedAt: number, match: MatchRecord, rounds: number): Promise<void> {
    const progress = {
      ...playerColumns(match.players),
      rounds,
      first_wins: match.wins[0],
      second_wins: match.wins[1],
      winner: match.result?.winner ?? null,
      reason: match.result?.reason ?? null,
      cause: match.result?.cause ?? null,
      ended_at: match.endedAt,
    };
    await this.db
      .insertInto("matches")
      .values({ id: match.id, room: match.room, room_created_at: roomCreatedAt, ...progress })
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(progress)
          .where("matches.reason", "is", null)
          .where("matches.rounds", "<=", rounds),
      )
      .execute();
  }

  /** The replay goes first, so that a round that is listed always had one. */
  async storeRound(round: RoundRecord, replay: Uint8Array): Promise<void> {
    const { id, room, match, number, result, latenessMs } = round;
    await this.db
      .insertInto("replays")
      .values({ id, ended_at: round.endedAt, bytes: replay })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.db
      .insertInto("rounds")
      .values({
        id,
        room,
        match,
        number,
        ...playerColumns(round.players),
        winner: result.winner,
        reason: result.reason,
        started_at: round.startedAt,
        ended_at: round.endedAt,
        first_lateness_ms: latenessMs[0],
        second_lateness_ms: latenessMs[1],
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** In the binary form. */
  async replay(id: string): Promise<Uint8Array | null> {
    // The id comes from a URL, and PostgreSQL refuses text with a NUL.
    if (id.includes("\0")) return null;
    return (await this.db.selectFrom("replays").select("bytes").where("id", "=", id).executeTakeFirst())?.bytes ?? null;
  }

  /** A long match comes as several parts in a row. */
  async *history(room: RoomKey, range: HistoryRange = {}): AsyncGenerator<MatchPart> {
    for await (const { match, rounds } of historyRows(this.db, room, range))
      yield { ...matchOf(match), rounds: rounds.map(roundOf) };
  }

  async matchCount(room: RoomKey): Promise<number> {
    const counted = matchesIn(this.db, room).select(({ fn }) => fn.countAll().as("count"));
    return Number((await counted.executeTakeFirstOrThrow()).count);
  }

  /** Newest first. */
  async recentRounds(guest: string, limit: number): Promise<RoundRecord[]> {
    const bySeat = (["first_id", "second_id"] as const).map((column) =>
      this.db
        .selectFrom("rounds")
        .selectAll()
        .where(column, "=", guest)
        .orderBy("ended_at", "desc")
        .limit(limit)
        .execute(),
    );
    const rounds = (await Promise.all(bySeat)).flat().map(roundOf);
    return rounds.sort((a, b) => b.endedAt - a.endedAt).slice(0, limit);
  }

  /** Results stay; only the replays go. */
  async expireReplays(endedBefore: number): Promise<void> {
    await this.db.deleteFrom("replays").where("ended_at", "<", endedBefore).execute();
  }
}
