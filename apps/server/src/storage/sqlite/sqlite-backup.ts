import { randomBytes } from "node:crypto";
import { closeSync, copyFileSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { StartupError } from "../../settings/startup-error";
import { causeOf } from "../outage";
import { connect } from "./binary";
import { DATABASE_FILE, dataDirError, inspect, lock, type Sqlite } from "./sqlite";

/** SQLite would play these into whatever file next has the database's name. */
const SIDE_FILES = ["-wal", "-shm", "-journal"].map((suffix) => DATABASE_FILE + suffix);
const CORRUPT = /^SQLITE_(CORRUPT|NOTADB)/;

/** The path of the database in `dataDir`, for a command that would otherwise quietly work on an empty one. */
export function existingDatabase(dataDir: string): string {
  const path = resolve(dataDir, DATABASE_FILE);
  if (!existsSync(path))
    throw new StartupError(`There is no database at ${path}. Set DATA_DIR to the server's folder.`);
  return path;
}

function flush(path: string): void {
  const handle = openSync(path, "r+");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Copies one moment of a database, whoever is writing to it, and checks the copy. Leaves neither file open. */
function copy(source: string, target: string): void {
  const sqlite = connect(source, { readOnly: true, timeout: 5000 });
  try {
    sqlite.function("target", () => target);
    sqlite.exec("VACUUM INTO target()");
  } finally {
    sqlite.close();
  }
  inspect(target);
  flush(target);
}

/** Returns the backup's full path. Nothing has that name until it is whole. */
export function backUp(dataDir: string, file: string): string {
  const target = resolve(file);
  if (existsSync(target)) throw new StartupError(`${target} already exists, and was left untouched.`);
  const source = existingDatabase(dataDir);
  const partial = `${target}.${process.pid}.partial`;
  try {
    copy(source, partial);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${source} could not be copied to ${target}: ${causeOf(error)}`);
  }
  return target;
}

/** Copies the database's files as they are, since they may be corrupt. Null if there are none. */
function keepCopy(folder: string, partial: string): string | null {
  const names = [DATABASE_FILE, ...SIDE_FILES].filter((name) => existsSync(join(folder, name)));
  if (names.length === 0) return null;
  mkdirSync(partial);
  for (const name of names) {
    copyFileSync(join(folder, name), join(partial, name));
    flush(join(partial, name));
  }
  const kept = join(folder, `replaced-${randomBytes(4).toString("hex")}`);
  renameSync(partial, kept);
  return kept;
}

/** Moves the latest commits from the side files into the database, so that one rename replaces all of it. */
function makeOneFile(folder: string): void {
  const path = join(folder, DATABASE_FILE);
  const sqlite = existsSync(path) ? connect(path) : undefined;
  try {
    // Unlike a checkpoint, this fails if another program has the database open.
    sqlite?.exec("PRAGMA journal_mode = MEMORY");
  } catch (error) {
    // A corrupt database is the usual reason to restore, and has nothing whole to lose.
    if (!CORRUPT.test((error as { sqliteCodeName?: string }).sqliteCodeName ?? "")) throw error;
  } finally {
    sqlite?.close();
  }
  for (const name of SIDE_FILES) rmSync(join(folder, name), { force: true });
}

/**
 * All or nothing: until its one rename the folder's database is the old one, whole, and after it the backup.
 * `kept` is the folder that holds a copy of the old one, if there was one.
 */
export function restore(dataDir: string, file: string): { readonly restored: string; readonly kept: string | null } {
  const source = resolve(file);
  if (!existsSync(source)) throw new StartupError(`There is no backup at ${source}.`);
  if (inspect(source) === 0) throw new StartupError(`${source} is empty, and is not a backup.`);

  const folder = resolve(dataDir);
  const restored = join(folder, DATABASE_FILE);
  const staged = `${restored}.partial`;
  const keeping = join(folder, "replaced.partial");
  const clear = (): void => {
    for (const path of [staged, `${staged}-journal`, keeping]) rmSync(path, { recursive: true, force: true });
  };
  let holder: Sqlite;
  try {
    mkdirSync(folder, { recursive: true });
    holder = lock(folder);
  } catch (error) {
    throw dataDirError(folder, error);
  }
  try {
    // A restore that was killed leaves its unfinished copies.
    clear();
    copy(source, staged);
    const kept = keepCopy(folder, keeping);
    makeOneFile(folder);
    renameSync(staged, restored);
    return { restored, kept };
  } catch (error) {
    clear();
    throw new StartupError(`Nothing was restored, and the data in ${folder} is as it was: ${causeOf(error)}`);
  } finally {
    holder.close();
  }
}
