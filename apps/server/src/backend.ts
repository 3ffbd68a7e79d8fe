import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { RELAY_LIMITS } from "./limits";
import { Relay } from "./relay/relay";
import type { Rooms } from "./relay/rooms";
import type { Settings } from "./settings";
import { Archive } from "./storage/archive";
import { RelayClock } from "./storage/relay-clock";
import { openSqlite } from "./storage/sqlite";
import { SqliteLog } from "./storage/sqlite-log";

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 3_600_000;

/** Everything behind the routes. */
export interface Backend {
  readonly rooms: Rooms;
  /** The rooms that run in this process. */
  readonly relay: Relay;
  readonly archive: Archive;
  now(): number;
  close(): Promise<void>;
}

/** One process, one SQLite file. */
export async function openBackend(settings: Settings, build: string, logger: Logger): Promise<Backend> {
  const file = await openSqlite(settings.DATA_DIR);
  const { now, mark } = new RelayClock(file.sqlite);
  const log = new SqliteLog(file.sqlite, now, mark);
  const archive = new Archive(file.db);
  const relay = new Relay({
    now,
    dateOf: (relayTime) => relayTime + Date.now() - now(),
    random: () => randomInt(2 ** 32),
    log,
    archive,
    report: (error, room) => logger.error({ err: error, room }, "A room could not be stored or run"),
    heartbeatMs: settings.RELAY_POLL_INTERVAL_MS,
    build,
  });

  const sweep = async (): Promise<void> => {
    try {
      await log.expire(now() - settings.ROOM_RETENTION_DAYS * DAY_MS, (code) => relay.rooms.has(code));
      if (settings.REPLAY_RETENTION_DAYS > 0)
        await archive.expireReplays(Date.now() - settings.REPLAY_RETENTION_DAYS * DAY_MS);
    } catch (error) {
      logger.error({ err: error }, "Old rooms and replays could not be deleted");
    }
  };
  const timers = [setInterval(() => relay.tick(), RELAY_LIMITS.tickMs), setInterval(sweep, SWEEP_EVERY_MS)];
  await relay.resume();
  await sweep();

  const close = async (): Promise<void> => {
    for (const timer of timers) clearInterval(timer);
    await relay.close();
    file.close();
  };
  return { rooms: relay, relay, archive, now, close };
}
