import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import { StartupError } from "../../settings/startup-error";
import { migrate, SCHEMA_VERSION } from "../archive/migrations";
import type { Database } from "../archive/schema";
import { causeOf } from "../outage";
import { connect } from "./binary";
import { queriesOn, type WriteFailure } from "./queries";

export type Sqlite = DatabaseSyncInstance;

export const DATABASE_FILE = "shadowdrop.sqlite";
const LOCK_FILE = "shadowdrop.lock";
const SQLITE_HEADER = "SQLite format 3";
/** "SHDP": marks a file as ours. */
const APPLICATION_ID = 0x53484450;
/** A command may write beside the server, for a few milliseconds. */
const BUSY_MS = 2000;

interface SqliteFile {
  readonly sqlite: Sqlite;
  readonly db: Database;
  close(): void;
}

/**
 * Prepares no statement. One would keep the file open after `close`, until it was collected as garbage,
 * and Windows does not rename a file that is open.
 */
function pragma(sqlite: Sqlite, name: string): unknown {
  let answer: unknown;
  sqlite.function("answer", (value: unknown) => {
    answer = value;
    return null;
  });
  sqlite.exec(`SELECT answer(${name}) FROM pragma_${name} LIMIT 1`);
  return answer;
}

function hasSqliteHeader(path: string): boolean {
  const start = Buffer.alloc(SQLITE_HEADER.length);
  const file = openSync(path, "r");
  try {
    return readSync(file, start) === 0 || start.toString() === SQLITE_HEADER;
  } finally {
    closeSync(file);
  }
}

/** Reads the schema version without writing, and refuses a file that this release must not touch. */
export function inspect(path: string): number {
  let sqlite: Sqlite | undefined;
  let facts: { check: unknown; version: number; isOurs: boolean };
  try {
    // SQLite would take the first page from a leftover log, and then write over whatever this file has become.
    if (!hasSqliteHeader(path)) throw new Error("it is not a SQLite file");
    sqlite = connect(path, { readOnly: true });
    facts = {
      check: pragma(sqlite, "quick_check"),
      version: Number(pragma(sqlite, "user_version")),
      isOurs: pragma(sqlite, "application_id") === APPLICATION_ID || pragma(sqlite, "schema_version") === 0,
    };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${path} is corrupt or unreadable (${causeOf(error)}), and was left untouched.`);
  } finally {
    sqlite?.close();
  }
  if (facts.check !== "ok") {
    const fault = String(facts.check).split("\n", 2).join(" ");
    throw new StartupError(`${path} is corrupt (${fault}), and was left untouched.`);
  }
  if (facts.version > SCHEMA_VERSION) {
    const versions = `schema ${facts.version}; this one knows ${SCHEMA_VERSION}`;
    throw new StartupError(`${path} is from a newer version of Shadowdrop (${versions}), and was left untouched.`);
  }
  if (!facts.isOurs) throw new StartupError(`${path} is not a Shadowdrop database, and was left untouched.`);
  return facts.version;
}

/** Two relays on one file would fork its rooms. The system drops this lock with the process, however that ends. */
export function lock(folder: string): Sqlite {
  const holder = connect(join(folder, LOCK_FILE));
  try {
    holder.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return holder;
  } catch (error) {
    holder.close();
    if (!/locked/.test(causeOf(error))) throw error;
    throw new StartupError(
      `DATA_DIR ${folder} is in use by another Shadowdrop. Stop that one, or choose another folder.`,
    );
  }
}

export function dataDirError(folder: string, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  return new StartupError(`DATA_DIR ${folder} cannot be used: ${causeOf(error)}`);
}

/** Opens the database in `dataDir` for this process alone, creating or migrating it as needed. */
export async function openSqlite(dataDir: string, failed: WriteFailure = (error) => error): Promise<SqliteFile> {
  const folder = resolve(dataDir);
  const path = join(folder, DATABASE_FILE);
  const handles: Sqlite[] = [];
  const close = (): void => {
    for (const handle of handles.splice(0).reverse()) handle.close();
  };
  try {
    mkdirSync(folder, { recursive: true });
    handles.push(lock(folder));
    const version = existsSync(path) ? inspect(path) : 0;
    const sqlite = connect(path, { timeout: BUSY_MS });
    handles.push(sqlite);
    // SQLite opens such a file for reading only, and for good.
    accessSync(path, constants.W_OK);
    // NORMAL survives a killed process; a power cut may undo the last commits.
    sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
    const db = queriesOn(sqlite, failed);
    if (version < SCHEMA_VERSION) {
      sqlite.exec("BEGIN");
      await migrate(db, "sqlite", version);
      sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION}; COMMIT`);
    }
    const closeWhole = (): void => {
      try {
        // Closing alone leaves this undone while any prepared statement lives, and a stopped server should leave one whole file.
        sqlite.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // On a full disk the log beside the file stays, and is as good.
      }
      close();
    };
    return { sqlite, db, close: closeWhole };
  } catch (error) {
    close();
    throw dataDirError(folder, error);
  }
}

/** Takes no lock, and so cannot migrate: null if the file needs that. */
export function openBesideServer(path: string): SqliteFile | null {
  if (inspect(path) < SCHEMA_VERSION) return null;
  const sqlite = connect(path, { timeout: BUSY_MS });
  return { sqlite, db: queriesOn(sqlite, (error) => error), close: () => sqlite.close() };
}

export function transaction(sqlite: Sqlite, work: () => void): void {
  sqlite.exec("BEGIN");
  try {
    work();
    sqlite.exec("COMMIT");
  } catch (error) {
    // On a full disk SQLite has already rolled back.
    if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
    throw error;
  }
}
