import { isCluster, type Settings } from "../settings/settings";
import type { Database } from "../storage/archive/schema";
import { openPostgres } from "../storage/postgres/postgres";
import { openBesideServer, openSqlite } from "../storage/sqlite/sqlite";
import { existingDatabase } from "../storage/sqlite/sqlite-backup";

/**
 * For a command. A server may be running on the same data, unless the work is `long` and the data in SQLite, which
 * takes one writer at a time.
 */
export async function withDatabase<Value>(
  settings: Settings,
  writing: "brief" | "long",
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  if (isCluster(settings)) {
    const db = await openPostgres(settings.DATABASE_URL);
    return work(db).finally(() => db.destroy());
  }
  const path = existingDatabase(settings.DATA_DIR);
  const file = (writing === "brief" && openBesideServer(path)) || (await openSqlite(settings.DATA_DIR));
  return work(file.db).finally(file.close);
}
