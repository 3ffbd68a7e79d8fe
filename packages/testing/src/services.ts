import { afterAll, beforeAll, describe } from "vitest";
import { findProgram, PostgresDaemon, RedisDaemon } from "./daemons";
import { cannotRun, IS_WINDOWS } from "./systems";

const PACKAGES = { initdb: "postgresql" };

/** A `describe` that needs real programs. */
export function describeWith(programs, name, define) {
  if (IS_WINDOWS) return cannotRun(name, `These tests drive ${programs.join(", ")} by POSIX's paths and signals.`);
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length === 0) return void describe(name, define);
  const packages = missing.map((program) => PACKAGES[program] ?? program).join(" ");
  cannotRun(name, `NOT FOUND: ${missing.join(", ")}. On Debian: apt install ${packages}`);
}

/** A daemon that runs for the whole of the enclosing `describe`. */
export function useDaemon(Kind) {
  const held = { daemon: null };
  beforeAll(() => {
    held.daemon = new Kind();
  });
  afterAll(() => held.daemon.dispose());
  /** Starts it if it is not running, as after a test that stopped it. */
  return async () => (held.daemon.isRunning ? held.daemon : held.daemon.start());
}

/** `define` is given a function that empties Redis, makes a database, and gives the settings that name them. */
export function describeCluster(name, define) {
  describeWith(["redis-server", "initdb"], name, () => {
    const daemons = [useDaemon(RedisDaemon), useDaemon(PostgresDaemon)];
    define(async () => {
      const [redis, postgres] = await Promise.all(daemons.map((running) => running()));
      await redis.call("FLUSHALL");
      return { redis, postgres, env: { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase() } };
    });
  });
}
