import { randomInt } from "node:crypto";
import { codeIn, RELAY_LIMITS, Relay, type Services } from "@shadowdrop/relay";
import type { Logger } from "pino";
import type { Settings } from "../settings/settings";
import type { Archive } from "../storage/archive/archive";
import type { Reading } from "../storage/archive/calendar";
import type { Devices } from "../storage/devices/devices";
import { causeOf, Outage } from "../storage/outage";
import { finishDeletions } from "./deletion";
import { cutoffOf, DAY_MS } from "./retention";

const SWEEP_EVERY_MS = 3_600_000;

interface Storage extends Pick<Services, "log" | "beforeCommit" | "now" | "dateOf"> {
  readonly archive: Archive;
  readonly devices: Devices;
}

interface RunningRelay {
  readonly relay: Relay;
  /** Deletes the rooms and replays that are past their retention, and the rest of any deleted player. It also runs by itself every hour. */
  sweep(): Promise<void>;
  /** A sweep does this too. */
  noteCalendar(): Promise<unknown>;
  stop(): Promise<void>;
}

/** A relay on real timers, over either kind of storage. */
export function runRelay(storage: Storage, settings: Settings, build: string, logger: Logger): RunningRelay {
  const { log, archive, now, dateOf } = storage;
  const relay = new Relay({
    ...storage,
    random: () => randomInt(2 ** 32),
    roundSeed: settings.roundSeed,
    ratingOf: async (guest) => (await archive.players.rating(guest, dateOf(now())))?.value ?? null,
    defer: setImmediate,
    report: (error, room) =>
      // An outage is logged once where it is noticed, and not again by each of thousands of rooms.
      error instanceof Outage
        ? logger.debug({ cause: causeOf(error), room }, "A room is waiting for storage")
        : logger.error({ err: error, room }, "A room could not be stored or run"),
    heartbeatMs: settings.RELAY_POLL_INTERVAL_MS,
    build,
  });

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
      if (rooms) await log.expire(rooms.relayMs + 1, (key) => relay.running.has(codeIn(relay.kind, key) ?? ""));
      const replays = REPLAY_RETENTION_DAYS > 0 && cutoffOf(readings, REPLAY_RETENTION_DAYS * DAY_MS);
      if (replays) await archive.expireReplays(replays.dateMs);
      const yesterday = cutoffOf(readings, DAY_MS);
      if (yesterday) await archive.players.expireListings(yesterday.dateMs);
    } catch (error) {
      if (!(error instanceof Outage)) logger.error({ err: error }, "What is due to be deleted could not be");
    }
  };
  const timers = [setInterval(() => relay.tick(), RELAY_LIMITS.tickMs), setInterval(sweep, SWEEP_EVERY_MS)];

  const stop = (): Promise<void> => {
    for (const timer of timers) clearInterval(timer);
    return relay.close();
  };
  return { relay, sweep, noteCalendar, stop };
}
