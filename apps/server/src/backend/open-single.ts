import type { Logger } from "pino";
import type { Settings } from "../settings/settings";
import { Archive } from "../storage/archive/archive";
import { KnownGuestsInMemory } from "../storage/known-guests";
import { RelayClock } from "../storage/sqlite/relay-clock";
import { openSqlite } from "../storage/sqlite/sqlite";
import { SqliteLog } from "../storage/sqlite/sqlite-log";
import type { Backend } from "./backend";
import { runRelay } from "./run-relay";

/** One process, one SQLite file. */
export async function openSingle(settings: Settings, build: string, logger: Logger): Promise<Backend> {
  const file = await openSqlite(settings.DATA_DIR);
  const { now, mark } = new RelayClock(file.sqlite);
  let commits = 0;
  const log = new SqliteLog(file.sqlite, now, () => {
    mark();
    commits++;
  });
  const archive = new Archive(file.db);
  const dateOf = (relayTime: number): number => relayTime + Date.now() - now();
  const { beforeCommit } = log;
  const { relay, sweep, stop } = runRelay({ log, beforeCommit, archive, now, dateOf }, settings, build, logger);
  await relay.resume();
  await sweep();

  return {
    rooms: relay,
    relay,
    archive,
    knownGuests: new KnownGuestsInMemory(now),
    now,
    dateOf,
    status: () => ({ isReady: true, storage: {}, commits, redisCommands: 0, nodes: 1, forwardedSockets: 0 }),
    close: async () => {
      await stop();
      file.close();
    },
  };
}
