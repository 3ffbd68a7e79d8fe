import { scratchFolder } from "@shadowdrop/testing/scratch";
import { onTestFinished } from "vitest";
import { openSqlite } from "../storage/sqlite/sqlite";

/** Gives a function that opens one scratch database, closing it first if it is open, as a restart would. */
export function scratchSqlite() {
  const folder = scratchFolder();
  let file = null;
  onTestFinished(() => file?.close());
  return async () => {
    file?.close();
    file = await openSqlite(folder);
    return file;
  };
}
