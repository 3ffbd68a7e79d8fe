import type { TournamentPlace } from "@shadowdrop/protocol";
import type { TournamentRecord } from "@shadowdrop/relay";
import type { Database } from "../schema";

export async function createPlaces(db: Database): Promise<void> {
  await db.schema
    .createTable("places")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("tournament", "text", (column) => column.notNull())
    .addColumn("code", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("rank", "integer", (column) => column.notNull())
    .addColumn("entrants", "integer", (column) => column.notNull())
    .addColumn("ended_at", "bigint", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("places_by_player").on("places").columns(["player", "ended_at"]).execute();
  await db.schema.createIndex("places_by_tournament").on("places").column("tournament").execute();
}

export function storePlaces(
  db: Database,
  { id, code, name, endedAt, entrants, places }: TournamentRecord,
): Promise<void> {
  const shared = { tournament: id, code, name, entrants, ended_at: Math.round(endedAt) };
  return db.transaction().execute(async (db) => {
    await db.deleteFrom("places").where("tournament", "=", id).execute();
    if (places.length === 0) return;
    await db
      .insertInto("places")
      .values(places.map((place) => ({ id: `${id}:${place.player}`, ...shared, ...place })))
      .execute();
    const deleted = db.selectFrom("withheld").select("id").where("reason", "=", "deleted");
    await db
      .deleteFrom("places")
      .where("tournament", "=", id)
      .where((eb) => eb.exists(deleted.where("withheld.id", "=", eb.ref("places.player"))))
      .execute();
  });
}

/** Newest first. */
export function placesOf(db: Database, player: string, limit: number): Promise<TournamentPlace[]> {
  return db
    .selectFrom("places")
    .select(["code", "name", "rank", "entrants", "ended_at as endedAt"])
    .where("player", "=", player)
    .orderBy("ended_at", "desc")
    .limit(limit)
    .execute();
}
