import type { Logger } from "pino";
import type { Settings } from "../settings/settings";
import { Archive } from "../storage/archive/archive";
import { DeviceLinks } from "../storage/devices/device-links";
import { Devices } from "../storage/devices/devices";
import { SeenDevicesInMemory } from "../storage/devices/seen-devices";
import { KnownGuestsInMemory } from "../storage/known-guests";
import { DISK_CHECK_EVERY_MS, Disk } from "../storage/sqlite/disk";
import { RelayClock } from "../storage/sqlite/relay-clock";
import { openSqlite } from "../storage/sqlite/sqlite";
import { SqliteLog } from "../storage/sqlite/sqlite-log";
import type { Backend, Build } from "./backend";
import { runRelay } from "./run-relay";

const RESUME_EVERY_MS = 600_000;

/** One process, one SQLite file. */
export async function openSingle(settings: Settings, build: Build, logger: Logger): Promise<Backend> {
  const disk = new Disk(settings.DATA_DIR, logger);
  const file = await openSqlite(settings.DATA_DIR, disk.failed);
  const { now, mark } = new RelayClock(file.sqlite);
  let commits = 0;
  const alongside = (): void => {
    mark();
    commits++;
  };
  const log = new SqliteLog(file.sqlite, now, alongside, disk.failed);
  const archive = new Archive(file.db);
  const dateOf = (relayTime: number): number => relayTime + Date.now() - now();
  const devices = new Devices(file.db, new SeenDevicesInMemory(), () => Date.now());
  const { beforeCommit } = log;
  const { relay, tournaments, capacity, sendToOpponent, sweep, noteCalendar, stop } = runRelay(
    { log, beforeCommit, archive, devices, now, dateOf },
    settings,
    build,
    logger,
  );
  const resumeAll = (): Promise<void> => relay.resume().then(() => tournaments.resume());
  await resumeAll();
  await sweep();

  // A room whose commit failed, or that gave way in a round, may have nobody to come back and load it.
  const resume = (): Promise<void> => resumeAll().catch((err) => logger.error({ err }, "Rooms could not be resumed"));
  const checkDisk = (): void => {
    const wasWritable = disk.isWritable;
    disk.checkDatabase(file.sqlite);
    if (disk.isWritable && !wasWritable) void resume();
  };
  const timers = [setInterval(checkDisk, DISK_CHECK_EVERY_MS), setInterval(resume, RESUME_EVERY_MS)];

  return {
    rooms: relay,
    relay,
    capacity,
    timings: { commit: log.commitTime, sendToOpponent },
    tournaments: { create: (...made) => tournaments.create(...made), at: (_code, work) => work(tournaments) },
    archive,
    devices,
    links: new DeviceLinks(file.db, devices),
    knownGuests: new KnownGuestsInMemory(now),
    now,
    dateOf,
    status: () => ({
      isReady: disk.isWritable,
      storage: { disk: disk.isWritable },
      commits,
      redisCommands: 0,
      nodes: 1,
      forwardedSockets: 0,
    }),
    close: async () => {
      for (const timer of timers) clearInterval(timer);
      await stop();
      // So that the time for which it is off counts for the rooms that were used last. A full disk has been reported.
      await noteCalendar().catch(() => null);
      file.close();
    },
  };
}
