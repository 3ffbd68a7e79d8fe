import type { ColumnDefinitionBuilder, CreateTableBuilder } from "kysely";
import type { Database } from "../schema";

function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export async function createRatings(db: Database): Promise<void> {
  const table = (name: string): CreateTableBuilder<string, "id"> =>
    db.schema.createTable(name).addColumn("id", "text", (id) => id.primaryKey());

  await db.schema.alterTable("rounds").addColumn("rating_step", "integer").execute();
  await db.schema
    .createIndex("rounds_as_rated")
    .on("rounds")
    .columns(["rating_step", "id"])
    .where("rating_step", "is not", null)
    .execute();
  await db.schema.createIndex("rounds_by_pair").on("rounds").columns(["first_id", "second_id", "winner"]).execute();

  await table("appearances")
    .addColumn("round", "text", required)
    .addColumn("player", "text", required)
    .addColumn("rated", "integer", required)
    .addColumn("number", "integer", required)
    .addColumn("ended_at", "bigint", required)
    .addColumn("played_ms", "bigint", required)
    .addColumn("pieces", "bigint", required)
    .addColumn("rows_sent", "bigint", required)
    .addColumn("value", "double precision")
    .addColumn("deviation", "double precision")
    .addColumn("volatility", "double precision")
    .addColumn("change", "double precision")
    .addColumn("opponents", "text")
    .addColumn("step", "integer")
    .addUniqueConstraint("appearances_in_order", ["player", "rated", "number"])
    .execute();

  await table("leaderboard")
    .addColumn("appearance", "text", required)
    .addColumn("value", "double precision", required)
    .addColumn("listed_until", "bigint", required)
    .execute();
  await db.schema.createIndex("leaderboard_by_value").on("leaderboard").columns(["value", "id"]).execute();
  await db.schema.createIndex("leaderboard_by_expiry").on("leaderboard").column("listed_until").execute();

  await table("withheld").addColumn("reason", "text", required).addColumn("erasing_since", "bigint").execute();
  await db.schema.createIndex("withheld_by_erasing").on("withheld").column("erasing_since").execute();
}
