import type { ClusterSettings } from "../settings/settings";
import { StartupError } from "../settings/startup-error";
import type { Database, Tables } from "../storage/archive/schema";
import { causeOf } from "../storage/outage";
import { openPostgres } from "../storage/postgres/postgres";
import { KEY_PREFIX, openRedis, type RedisConnection } from "../storage/redis/redis";
import { putLog } from "../storage/redis/redis-log";
import { RelayClock } from "../storage/sqlite/relay-clock";
import { openSqlite, type Sqlite } from "../storage/sqlite/sqlite";
import { existingDatabase } from "../storage/sqlite/sqlite-backup";
import { SqliteLog } from "../storage/sqlite/sqlite-log";
import { ADVANCE_CLOCK } from "./lease-scripts";

const ROWS_AT_ONCE = 200;

export interface Moved {
  readonly copied: Record<keyof Tables | "rooms", number>;
  /** The codes that Redis already had for other rooms. */
  readonly clashes: readonly string[];
}

async function copyTable(table: keyof Tables, from: Database, to: Database): Promise<number> {
  let copied = 0;
  for (let after = ""; ; ) {
    const rows = await from
      .selectFrom(table)
      .selectAll()
      .where("id", ">", after)
      .orderBy("id")
      .limit(ROWS_AT_ONCE)
      .execute();
    const last = rows.at(-1);
    if (!last) return copied;
    const insert = to
      .insertInto(table)
      .values(rows)
      .onConflict((conflict) => conflict.doNothing());
    copied += Number((await insert.executeTakeFirst()).numInsertedOrUpdatedRows);
    after = last.id;
  }
}

async function copyRooms(sqlite: Sqlite, redis: RedisConnection): Promise<[copied: number, clashes: string[]]> {
  const { now } = new RelayClock(sqlite);
  // Rounds and table clocks are anchored in the old relay time, which the new must not fall behind.
  if ((await redis.run(ADVANCE_CLOCK, [now()])) !== 0) {
    throw new StartupError("Nodes are running on REDIS_URL. Stop them before moving data in.");
  }
  const log = new SqliteLog(sqlite, now);
  const clashes: string[] = [];
  let copied = 0;
  for (const { code, stored_at } of sqlite.prepare("SELECT code, stored_at FROM rooms").all()) {
    const room = await log.load(code);
    if (!room) continue;
    if (await putLog(redis, code, room, stored_at)) {
      copied++;
    } else {
      const there = JSON.parse((await redis.get(`${KEY_PREFIX}snapshot:${code}`)) ?? "{}");
      if (there.createdAt !== JSON.parse(room.snapshot).createdAt) clashes.push(code);
    }
  }
  return [copied, clashes];
}

/** Copies a one-machine installation, and overwrites nothing, so an interrupted move can simply be run again. */
export async function moveIntoCluster(settings: ClusterSettings): Promise<Moved> {
  existingDatabase(settings.DATA_DIR);
  const file = await openSqlite(settings.DATA_DIR);
  let db: Database | undefined;
  let redis: RedisConnection | undefined;
  try {
    db = await openPostgres(settings.DATABASE_URL);
    redis = await openRedis(settings.REDIS_URL);
    const [rooms, clashes] = await copyRooms(file.sqlite, redis);
    const copied = {
      rooms,
      guests: await copyTable("guests", file.db, db),
      matches: await copyTable("matches", file.db, db),
      replays: await copyTable("replays", file.db, db),
      rounds: await copyTable("rounds", file.db, db),
      appearances: await copyTable("appearances", file.db, db),
      leaderboard: await copyTable("leaderboard", file.db, db),
      places: await copyTable("places", file.db, db),
      withheld: await copyTable("withheld", file.db, db),
      progress: await copyTable("progress", file.db, db),
      devices: await copyTable("devices", file.db, db),
      link_codes: await copyTable("link_codes", file.db, db),
      recovery_keys: await copyTable("recovery_keys", file.db, db),
      table_results: await copyTable("table_results", file.db, db),
      daily_seeds: await copyTable("daily_seeds", file.db, db),
      attempts: await copyTable("attempts", file.db, db),
      runs: await copyTable("runs", file.db, db),
      entries: await copyTable("entries", file.db, db),
      challenges: await copyTable("challenges", file.db, db),
      answers: await copyTable("answers", file.db, db),
    };
    return { copied, clashes };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`The move stopped part way: ${causeOf(error)}. Nothing is lost; run it again.`);
  } finally {
    redis?.disconnect();
    await db?.destroy();
    file.close();
  }
}
