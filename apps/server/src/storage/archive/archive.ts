import type { Pair } from "@shadowdrop/engine";
import type { Guest, MatchRecord, RoomHistory, RoundRecord, TableResult } from "@shadowdrop/protocol";
import type { ResultArchive, RoundFigures, TournamentArchive, TournamentRecord } from "@shadowdrop/relay";
import { Calendar } from "./calendar";
import { ChallengeStore } from "./challenges/challenge-store";
import type { WatchableRun } from "./challenges/runs";
import { type HistoryRange, historyRows, matchesIn, type RoomKey } from "./history-rows";
import { Erasure, withoutNames } from "./players/erasure";
import { storePlaces } from "./players/places";
import { allRounds } from "./players/player-rounds";
import { Players } from "./players/players";
import { ProgressStore } from "./progress";
import { addAppearances, Overtaken } from "./ratings/appearances";
import { matchOf, playerColumns, roundOf, rowOf } from "./records";
import type { Database } from "./schema";

/** A match with some consecutive rounds of it. */
export type MatchPart = RoomHistory["matches"][number];

/** Guests' names, results and replays: one set of queries for SQLite and PostgreSQL. Every store is idempotent. */
export class Archive implements ResultArchive, TournamentArchive {
  readonly calendar: Calendar;
  readonly players: Players;
  readonly erasure: Erasure;
  readonly progress: ProgressStore;
  readonly challenges: ChallengeStore;

  constructor(private readonly db: Database) {
    this.calendar = new Calendar(db);
    this.players = new Players(db);
    this.erasure = new Erasure(db);
    this.progress = new ProgressStore(db);
    this.challenges = new ChallengeStore(db);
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
      ...playerColumns((await this.erasure.screen(match.players)).players),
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

  /** The result, the replay and both ratings are stored together or not at all, and only the first time. */
  async storeRound(round: RoundRecord, replay: Uint8Array, figures: Pair<RoundFigures>): Promise<void> {
    const { players, deleted } = await this.erasure.screen(round.players);
    const row = rowOf({ ...round, players });
    try {
      await this.db.transaction().execute(async (db) => {
        const insert = db
          .insertInto("rounds")
          .values(row)
          .onConflict((conflict) => conflict.doNothing());
        if (!(await insert.executeTakeFirst()).numInsertedOrUpdatedRows) return;
        await db
          .insertInto("replays")
          .values({ id: row.id, ended_at: row.ended_at, bytes: withoutNames(replay, deleted) })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        await addAppearances(db, row, figures, round.rated ?? false);
      });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      await this.storeRound(round, replay, figures);
    }
  }

  async storeTableResult(tournament: string, stage: number, id: string, result: TableResult): Promise<void> {
    await this.db
      .insertInto("table_results")
      .values({ id, tournament, stage, json: JSON.stringify(result) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async tableResults(tournament: string, stage: number): Promise<{ id: string; result: TableResult }[]> {
    const rows = await this.db
      .selectFrom("table_results")
      .select(["id", "json"])
      .where("tournament", "=", tournament)
      .where("stage", "=", stage)
      .execute();
    return rows.map(({ id, json }) => ({ id, result: JSON.parse(json) }));
  }

  storeTournament(record: TournamentRecord): Promise<void> {
    return storePlaces(this.db, record);
  }

  /** A round's or a solo run's, in the binary form. */
  async replay(id: string): Promise<Uint8Array | null> {
    // The id comes from a URL, and PostgreSQL refuses text with a NUL.
    if (id.includes("\0")) return null;
    const round = await this.db.selectFrom("replays").select("bytes").where("id", "=", id).executeTakeFirst();
    return round?.bytes ?? this.challenges.runs.replay(id);
  }

  /** The round or run of a stored replay, at less cost than reading that. */
  async replaySubject(id: string): Promise<RoundRecord | WatchableRun | null> {
    if (id.includes("\0")) return null;
    const round = await this.db
      .selectFrom("rounds")
      .innerJoin("replays", "replays.id", "rounds.id")
      .selectAll("rounds")
      .where("rounds.id", "=", id)
      .executeTakeFirst();
    return round ? roundOf(round) : this.challenges.runs.watchable(id);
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

  /** Newest first, from just before the round `before`. */
  async recentRounds(guest: string, limit: number, before?: string): Promise<RoundRecord[]> {
    return (await allRounds(this.db, guest, limit, before)).map(roundOf);
  }

  /** Results stay; only the replays go. */
  async expireReplays(endedBefore: number): Promise<void> {
    await this.db.deleteFrom("replays").where("ended_at", "<", endedBefore).execute();
    await this.challenges.expireRuns(endedBefore);
  }
}
