import type { CreateTableBuilder } from "kysely";
import { createChallenges } from "./challenges/migration";
import { createPlaces } from "./players/places";
import { createRatings } from "./ratings/migration";
import type { Database } from "./schema";

type Dialect = "sqlite" | "postgres";

type Table = CreateTableBuilder<string, string>;

function required(table: Table, type: "text" | "integer" | "bigint", ...names: string[]): Table {
  return names.reduce((built, name) => built.addColumn(name, type, (column) => column.notNull()), table);
}

async function createArchive(db: Database, dialect: Dialect): Promise<void> {
  const table = (name: string): Table => db.schema.createTable(name).addColumn("id", "text", (id) => id.primaryKey());
  const game = (name: string): Table =>
    required(table(name), "text", "room", "first_id", "first_name", "second_id", "second_name").addColumn(
      "winner",
      "integer",
    );

  await required(table("guests"), "text", "name").execute();

  let matches = game("matches").addColumn("reason", "text").addColumn("ended_at", "bigint");
  matches = required(matches, "integer", "rounds", "first_wins", "second_wins");
  await required(matches, "bigint", "room_created_at").execute();

  let rounds = required(game("rounds"), "text", "match", "reason");
  rounds = required(rounds, "integer", "number", "first_lateness_ms", "second_lateness_ms");
  await required(rounds, "bigint", "started_at", "ended_at").execute();

  await required(table("replays"), "bigint", "ended_at")
    .addColumn("bytes", dialect === "sqlite" ? "blob" : "bytea", (column) => column.notNull())
    .execute();

  const indexes = [
    ["matches", "room", "room_created_at"],
    ["rounds", "match"],
    ["rounds", "first_id", "ended_at"],
    ["rounds", "second_id", "ended_at"],
    ["replays", "ended_at"],
  ] as const;
  for (const [name, ...columns] of indexes) {
    await db.schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns).execute();
  }
}

/** With several machines, live rooms are in Redis instead. */
async function createRoomLog(db: Database): Promise<void> {
  const rooms = db.schema.createTable("rooms").addColumn("code", "text", (code) => code.primaryKey());
  await required(required(rooms, "bigint", "position", "stored_at"), "text", "snapshot").execute();
  await db.schema.createIndex("rooms_by_stored_at").on("rooms").column("stored_at").execute();

  await required(required(db.schema.createTable("chunks"), "text", "code"), "bigint", "first", "last")
    .addColumn("bytes", "blob", (column) => column.notNull())
    .addPrimaryKeyConstraint("chunks_key", ["code", "first"])
    .execute();

  await db.schema
    .createTable("journal")
    .addColumn("id", "integer", (id) => id.primaryKey())
    .addColumn("bytes", "blob", (column) => column.notNull())
    .execute();

  const mark = db.schema.createTable("time_mark").addColumn("id", "integer", (id) => id.primaryKey());
  await required(required(mark, "text", "host"), "bigint", "uptime_ms", "relay_ms").execute();
}

async function createDevices(db: Database): Promise<void> {
  const table = (name: string): Table => db.schema.createTable(name).addColumn("id", "text", (id) => id.primaryKey());
  await required(table("devices"), "text", "label")
    .addColumn("player", "text")
    .addColumn("linked_at", "bigint")
    .addColumn("signed_out_at", "bigint")
    .execute();
  await required(required(table("link_codes"), "text", "player", "device"), "bigint", "made_at").execute();
  await required(required(table("recovery_keys"), "text", "hash"), "bigint", "made_at").execute();

  const indexes = [
    ["devices", "player"],
    ["devices", "signed_out_at"],
    ["link_codes", "player"],
    ["link_codes", "made_at"],
    ["recovery_keys", "hash"],
  ] as const;
  for (const [name, column] of indexes)
    await db.schema.createIndex(`${name}_by_${column}`).on(name).column(column).execute();
}

async function createTableResults(db: Database): Promise<void> {
  const results = db.schema.createTable("table_results").addColumn("id", "text", (id) => id.primaryKey());
  await required(required(results, "text", "tournament", "json"), "integer", "stage").execute();
  await db.schema.createIndex("table_results_by_stage").on("table_results").columns(["tournament", "stage"]).execute();
}

/** Migration N takes the schema from version N − 1 to N. A released one is never changed. */
const MIGRATIONS: readonly ((db: Database, dialect: Dialect) => Promise<void>)[] = [
  async (db, dialect) => {
    await createArchive(db, dialect);
    if (dialect === "sqlite") await createRoomLog(db);
  },
  async (db) => {
    const calendar = db.schema.createTable("calendar").addColumn("relay_ms", "bigint", (time) => time.primaryKey());
    await required(calendar, "bigint", "date_ms").execute();
    await db.schema
      .createIndex("rounds_by_room")
      .on("rounds")
      .columns(["room", "number", "started_at", "id"])
      .execute();
    await db.schema.createIndex("rounds_in_order").on("rounds").columns(["match", "number"]).execute();
    await db.schema.dropIndex("rounds_by_match").execute();
  },
  (db) => db.schema.alterTable("matches").addColumn("cause", "text").execute(),
  createRatings,
  (db) => {
    const progress = db.schema.createTable("progress").addColumn("id", "text", (id) => id.primaryKey());
    return required(progress, "text", "json").execute();
  },
  createDevices,
  createTableResults,
  createPlaces,
  createChallenges,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The caller wraps this, and the recording of the new version, in one transaction. */
export async function migrate(db: Database, dialect: Dialect, fromVersion: number): Promise<void> {
  for (const migration of MIGRATIONS.slice(fromVersion)) await migration(db, dialect);
}
