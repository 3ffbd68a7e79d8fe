import { randomInt } from "node:crypto";
import { codeIn, RELAY_LIMITS, Relay, type Rooms, type Services, Tournaments } from "@shadowdrop/relay";
import type { Logger } from "pino";
import type { Settings } from "../settings/settings";
import type { Archive } from "../storage/archive/archive";
import type { Reading } from "../storage/archive/calendar";
import { CHALLENGE_LIMITS } from "../storage/archive/challenges/limits";
import type { Devices } from "../storage/devices/devices";
import { causeOf, Outage } from "../storage/outage";
import { Timing } from "../storage/timing";
import type { Build } from "./backend";
import { Capacity, watchThread } from "./capacity";
import { finishDeletions } from "./deletion";
import { pairingThread } from "./pairing-thread";
import { cutoffOf, DAY_MS } from "./retention";

const SWEEP_EVERY_MS = 3_600_000;
/** Timing every one would itself slow a full relay. */
const ONE_BATCH_IN = 10;

interface Storage extends Pick<Services, "log" | "beforeCommit" | "now" | "dateOf"> {
  readonly archive: Archive;
  readonly devices: Devices;
  /** For a table that may run in another process. */
  readonly direct?: Rooms["direct"];
}

interface RunningRelay {
  readonly relay: Relay;
  readonly tournaments: Tournaments;
  readonly capacity: Capacity;
  readonly sendToOpponent: Timing;
  /** Deletes the rooms, replays, attempts and links that are past their retention, and the rest of any deleted player. It also runs by itself every hour. */
  sweep(): Promise<void>;
  /** A sweep does this too. */
  noteCalendar(): Promise<unknown>;
  stop(): Promise<void>;
}

/** A relay on real timers, over either kind of storage. */
export function runRelay(storage: Storage, settings: Settings, build: Build, logger: Logger): RunningRelay {
  const { log, archive, now, dateOf } = storage;
  const capacity = new Capacity(settings.MAX_MATCHES, now, logger);
  const sendToOpponent = new Timing(ONE_BATCH_IN);
  const services: Services = {
    ...storage,
    random: () => randomInt(2 ** 32),
    roundSeed: settings.roundSeed,
    ratingOf: async (guest) => (await archive.players.rating(guest, dateOf(now())))?.value ?? null,
    defer: setImmediate,
    capacity,
    timeBatch: () => {
      const stop = sendToOpponent.start();
      // After the outbox, which writes in the next tick too.
      return stop && (() => process.nextTick(stop));
    },
    report: (error, room) =>
      // An outage is logged once where it is noticed, and not again by each of thousands of rooms.
      error instanceof Outage
        ? logger.debug({ cause: causeOf(error), room }, "A room is waiting for storage")
        : logger.error({ err: error, room }, "A room could not be stored or run"),
    heartbeatMs: settings.RELAY_POLL_INTERVAL_MS,
    build: build.id,
  };
  const relay = new Relay(services);
  relay.watch((code, room) => capacity.follow(code, room));
  const direct: Rooms["direct"] = storage.direct ?? ((order) => relay.direct(order));
  const tournaments = new Tournaments({ ...services, archive, direct, pair: pairingThread(build.folder) });
  const runners = [relay, tournaments];
  const isRunning = (key: string): boolean => runners.some(({ kind, running }) => running.has(codeIn(kind, key) ?? ""));

  const noteCalendar = (): Promise<Reading[]> => {
    const relayMs = now();
    return archive.calendar.note({ relayMs, dateMs: dateOf(relayMs) });
  };
  const sweep = async (): Promise<void> => {
    const { ROOM_RETENTION_DAYS, REPLAY_RETENTION_DAYS } = settings;
    try {
      await finishDeletions(storage, dateOf(now()));
      const readings = await noteCalendar();
      const rooms = cutoffOf(readings, ROOM_RETENTION_DAYS * DAY_MS);
      if (rooms) await log.expire(rooms.relayMs + 1, isRunning);
      const replays = REPLAY_RETENTION_DAYS > 0 && cutoffOf(readings, REPLAY_RETENTION_DAYS * DAY_MS);
      if (replays) await archive.expireReplays(replays.dateMs);
      const yesterday = cutoffOf(readings, DAY_MS);
      if (yesterday) {
        await archive.players.expireListings(yesterday.dateMs);
        await archive.challenges.expireAttempts(yesterday.relayMs);
        await archive.challenges.expireWeeks(yesterday.dateMs);
      }
      const links = cutoffOf(readings, CHALLENGE_LIMITS.linkDays * DAY_MS);
      if (links) await archive.challenges.expireLinks(links.dateMs);
    } catch (error) {
      if (!(error instanceof Outage)) logger.error({ err: error }, "What is due to be deleted could not be");
    }
  };
  const tick = (): void => {
    for (const runner of runners) runner.tick();
  };
  const timers = [setInterval(tick, RELAY_LIMITS.tickMs), setInterval(sweep, SWEEP_EVERY_MS), watchThread(capacity)];

  const stop = async (): Promise<void> => {
    for (const timer of timers) clearInterval(timer);
    await Promise.all([tournaments.close(), relay.close()]);
  };
  return { relay, tournaments, capacity, sendToOpponent, sweep, noteCalendar, stop };
}
