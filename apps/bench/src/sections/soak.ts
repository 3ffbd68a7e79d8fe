import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { Scope } from "../child";
import { recordRounds } from "../recordings";
import { atMost, figure, type Section, sum } from "../report";
import { MEGABYTE, NODE_FLAGS, type Relay, startLoad, startRelay, timingOf } from "../trial";

const MATCHES = 100;
const SAMPLES = 60;
const LOG_BYTES =
  "SELECT (SELECT total(length(bytes)) FROM journal) + (SELECT total(length(bytes)) FROM chunks) AS bytes";

type Sample = Record<keyof typeof MEASURES, number>;

const MEASURES = {
  rooms: ["Rooms in memory", 1, ""],
  rssBytes: ["Resident memory", MEGABYTE, "MB"],
  heapBytes: ["Live heap and buffers", MEGABYTE, "MB"],
  backfillBytes: ["Backfill buffers", 1024, "KB"],
  logBytes: ["Room logs on disk", 1024, "KB"],
} as const;

async function sampleOf(relay: Relay): Promise<Sample> {
  const sqlite = new DatabaseSync(join(relay.dataDir, "shadowdrop.sqlite"), { readOnly: true });
  const logBytes = Number(sqlite.prepare(LOG_BYTES).get()?.bytes);
  sqlite.close();
  return { ...(await relay.call("holdings")), logBytes };
}

/** Every pair opens a room, plays one round and leaves. The middle fifth of the run is held against the last. */
export const soak: Section = (options) =>
  Scope.run(async (scope) => {
    const recordings = recordRounds();
    const relay = await startRelay(scope, recordings, { execArgv: [...NODE_FLAGS, "--expose-gc"] });
    const plan = { port: relay.port, recordings, matches: MATCHES, rampMs: timingOf(options).rampMs, roundsInRoom: 1 };
    const load = await startLoad(scope, { server: "relay", ...plan });
    const samples: Sample[] = [];
    while (samples.length < SAMPLES) {
      await sleep((options.quick ? 20_000 : 600_000) / SAMPLES);
      samples.push(await sampleOf(relay));
    }

    const fifth = SAMPLES / 5;
    const levels = Object.entries(MEASURES).flatMap(([key, [name, scale, unit]]) => {
      const mean = (from: number): number =>
        sum(samples.slice(from, from + fifth).map((sample) => sample[key as keyof Sample])) / fifth / scale;
      const [middle, end] = [mean(2 * fifth), mean(4 * fifth)];
      return [
        figure(`${name}, halfway`, middle, unit),
        figure(`${name}, at the end`, end, unit),
        atMost(1.1, figure(`${name}, growth`, end / middle, "×")),
      ];
    });
    return [figure("Rooms opened, played in and left", (await load.call("totals")).rounds), ...levels];
  });
