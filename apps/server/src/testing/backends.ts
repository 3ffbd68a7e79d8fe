import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster } from "@shadowdrop/testing/services";
import { describe } from "vitest";

/** `define` is given a function that resolves to the settings for fresh storage: once for one machine, once for several. */
export function describeBackends(name, define) {
  describe(`${name}, on SQLite`, () => define(async () => ({ DATA_DIR: scratchFolder() })));
  describeCluster(`${name}, on Redis and PostgreSQL`, (fresh) => define(async () => (await fresh()).env));
}
