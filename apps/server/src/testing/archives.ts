import { PostgresDaemon } from "@shadowdrop/testing/daemons";
import { describeWith, useDaemon } from "@shadowdrop/testing/services";
import { describe, onTestFinished } from "vitest";
import { openPostgres } from "../storage/postgres/postgres";
import { scratchSqlite } from "./sqlite";

/** `define` is given a function that makes a database, and resolves to a function that opens it, or opens it again. */
export function describeDatabases(name, define) {
  describe(`${name} in SQLite`, () => {
    define(async () => {
      const reopen = scratchSqlite();
      return async () => (await reopen()).db;
    });
  });

  describeWith(["initdb"], `${name} in PostgreSQL`, () => {
    const running = useDaemon(PostgresDaemon);
    define(async () => {
      const url = await (await running()).createDatabase();
      return async () => {
        const db = await openPostgres(url);
        onTestFinished(() => db.destroy());
        return db;
      };
    });
  });
}
