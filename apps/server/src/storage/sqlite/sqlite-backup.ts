import { closeSync, existsSync, fsyncSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { StartupError } from "../../settings/startup-error";
import { causeOf } from "../outage";
import { DATABASE_FILE, dataDirError, inspect, lock, type Sqlite } from "./sqlite";

/** The path of the database in `dataDir`, for a command that would otherwise quietly work on an empty one. */
export function existingDatabase(dataDir: string): string {
  const path = resolve(dataDir, DATABASE_FILE);
  if (!existsSync(path))
    throw new StartupError(`There is no database at ${path}. Set DATA_DIR to the server's folder.`);
  return path;
}

/** Copies one moment of a database, whoever is writing to it. `target` appears only once it is whole and checked. */
function copy(source: string, target: string, beforeAppearing: () => void = () => undefined): void {
  const partial = `${target}.${process.pid}.partial`;
  let sqlite: Sqlite | undefined;
  try {
    sqlite = new DatabaseSync(source, { readOnly: true, timeout: 5000 });
    sqlite.prepare("VACUUM INTO ?").run(partial);
    sqlite.close();
    inspect(partial);
    const handle = openSync(partial, "r+");
    fsyncSync(handle);
    closeSync(handle);
    beforeAppearing();
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new StartupError(`${source} could not be copied to ${target}: ${causeOf(error)}`);
  } finally {
    if (sqlite?.isOpen) sqlite.close();
  }
}

/** Returns the backup's full path. */
export function backUp(dataDir: string, file: string): string {
  const target = resolve(file);
  if (existsSync(target)) throw new StartupError(`${target} already exists, and was left untouched.`);
  copy(existingDatabase(dataDir), target);
  return target;
}

/** `kept` is the folder that now holds the database that was replaced, if there was one. */
export function restore(dataDir: string, file: string): { readonly restored: string; readonly kept: string | null } {
  const source = resolve(file);
  if (!existsSync(source)) throw new StartupError(`There is no backup at ${source}.`);
  if (inspect(source) === 0) throw new StartupError(`${source} is empty, and is not a backup.`);

  const folder = resolve(dataDir);
  const restored = join(folder, DATABASE_FILE);
  let kept: string | null = null;
  let holder: Sqlite | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    holder = lock(folder);
    copy(source, restored, () => {
      // A write-ahead log left beside the restored file would be played into it.
      for (const name of ["", "-wal", "-shm"].map((suffix) => DATABASE_FILE + suffix)) {
        if (!existsSync(join(folder, name))) continue;
        kept ??= mkdtempSync(join(folder, "replaced-"));
        renameSync(join(folder, name), join(kept, name));
      }
    });
  } catch (error) {
    throw dataDirError(folder, error);
  } finally {
    holder?.close();
  }
  return { restored, kept };
}
