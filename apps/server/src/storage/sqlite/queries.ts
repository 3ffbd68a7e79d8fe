import { setImmediate as nextTurn } from "node:timers/promises";
import type { DatabaseSyncInstance as Sqlite } from "@photostructure/sqlite";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import type { Database } from "../archive/schema";

/** Hears of a write that failed, and gives what to throw for it. */
export type WriteFailure = (error: unknown) => unknown;

/**
 * The rooms' logs use the same connection, directly. So a transaction begins in a turn of the event loop that is all its
 * own, and nothing else can run before it ends, provided that it awaits nothing but its queries.
 */
class SharingDriver extends SqliteDriver {
  constructor(
    config: SqliteDialectConfig,
    private readonly sqlite: Sqlite,
  ) {
    super(config);
  }

  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await nextTurn();
    // One that had read before it asked to write would fail, not wait, if a command wrote meanwhile.
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === "read only" ? "begin" : "begin immediate"),
    );
  }

  /** On a full disk SQLite has already rolled back. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.sqlite.isTransaction) await super.rollbackTransaction(connection);
  }
}

export function queriesOn(sqlite: Sqlite, failed: WriteFailure): Database {
  // Values are always parameters, so there are only so many texts.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const known = statements.get(sql);
    if (known) return known;
    const statement = sqlite.prepare(sql);
    const prepared: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...values),
      run: (values) => {
        try {
          return statement.run(...values);
        } catch (error) {
          throw failed(error);
        }
      },
      iterate: (values) => statement.iterate(...values),
    };
    statements.set(sql, prepared);
    return prepared;
  };
  const config = { database: { close: (): void => undefined, prepare } };
  const dialect = Object.assign(new SqliteDialect(config), { createDriver: () => new SharingDriver(config, sqlite) });
  return new Kysely({ dialect });
}
