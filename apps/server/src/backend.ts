import type { RateLimitPluginOptions } from "@fastify/rate-limit";
import type { Relay, Rooms } from "@shadowdrop/relay";
import type { Logger } from "pino";
import { runRelay } from "./run-relay";
import { isCluster, type Settings } from "./settings";
import { Archive } from "./storage/archive";
import { RelayClock } from "./storage/relay-clock";
import { openSqlite } from "./storage/sqlite";
import { SqliteLog } from "./storage/sqlite-log";

/** What `/readyz` and the metrics report. */
interface BackendStatus {
  /** Whether this process should be sent players. */
  readonly isReady: boolean;
  /** Whether each service is up, by name. */
  readonly storage: Readonly<Record<string, boolean>>;
  readonly commits: number;
  readonly redisCommands: number;
  readonly nodes: number;
  readonly forwardedSockets: number;
}

/** Everything behind the routes. */
export interface Backend {
  readonly rooms: Rooms;
  /** The rooms that run in this process. */
  readonly relay: Relay;
  readonly archive: Archive;
  /** Where requests are counted, if not in this process. */
  readonly rateLimits?: Pick<RateLimitPluginOptions, "redis" | "nameSpace">;
  now(): number;
  status(): BackendStatus;
  close(): Promise<void>;
}

/** One process, one SQLite file. */
async function openSingle(settings: Settings, build: string, logger: Logger): Promise<Backend> {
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
    now,
    status: () => ({ isReady: true, storage: {}, commits, redisCommands: 0, nodes: 1, forwardedSockets: 0 }),
    close: async () => {
      await stop();
      file.close();
    },
  };
}

export async function openBackend(settings: Settings, build: string, logger: Logger): Promise<Backend> {
  if (!isCluster(settings)) return openSingle(settings, build, logger);
  // One machine never loads the clients for Redis and PostgreSQL.
  const { openCluster } = await import("./cluster/open-cluster");
  return openCluster(settings, build, logger);
}
