import { type ColumnDefinitionBuilder, type CreateTableBuilder, sql } from "kysely";
import type { Database } from "../schema";

function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export async function createChallenges(db: Database, dialect: "sqlite" | "postgres"): Promise<void> {
  const table = (name: string): CreateTableBuilder<string, "id"> =>
    db.schema.createTable(name).addColumn("id", "text", (id) => id.primaryKey());
  const owned = (name: string): CreateTableBuilder<string, "id" | "player"> =>
    table(name).addColumn("player", "text", required);

  await table("daily_seeds").addColumn("seed", "bigint", required).execute();

  await owned("attempts")
    .addColumn("board", "text", required)
    .addColumn("day", "text", required)
    .addColumn("seed", "bigint", required)
    .addColumn("began_at", "bigint", required)
    .execute();

  await owned("runs")
    .addColumn("mode", "text", required)
    .addColumn("seed", "bigint", required)
    .addColumn("mark", "bigint", required)
    .addColumn("ended_at", "bigint", required)
    .addColumn("released_at", "bigint")
    .addColumn("digest", "text", required)
    .addColumn("inputs", "text", required)
    .addColumn("rhythm", "text", required)
    .addColumn("result", "text")
    .addColumn("bytes", dialect === "sqlite" ? "blob" : "bytea")
    .execute();

  await owned("entries")
    .addColumn("board", "text", required)
    .addColumn("span", "text", required)
    .addColumn("tries", "integer", required)
    .addColumn("time_ms", "integer")
    .addColumn("entered_at", "bigint")
    .addColumn("run", "text")
    .addColumn("expires_at", "bigint")
    .execute();

  await owned("challenges")
    .addColumn("digest", "text", required)
    .addColumn("used_at", "bigint", required)
    .addUniqueConstraint("challenges_once", ["player", "digest"])
    .execute();

  await owned("answers")
    .addColumn("link", "text", required)
    .addColumn("run", "text", required)
    .addColumn("tries", "integer", required)
    .addColumn("last_digest", "text", required)
    .execute();

  const indexes = [
    ["attempts", "player", "began_at"],
    ["attempts", "began_at"],
    ["runs", "player", "id"],
    ["runs", "inputs", "mark"],
    ["runs", "released_at"],
    ["entries", "board", "span", "time_ms", "entered_at", "run"],
    ["entries", "player", "board", "span"],
    ["entries", "run"],
    ["entries", "expires_at"],
    ["challenges", "used_at"],
    ["answers", "link"],
    ["answers", "player"],
  ] as const;
  for (const [name, ...columns] of indexes)
    await db.schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns).execute();
  await db.schema
    .createIndex("runs_proved_once")
    .unique()
    .on("runs")
    .column("digest")
    .where(sql.ref("result"), "is not", null)
    .execute();
}
