import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Server } from "../../../server/src/http/server";
import { offer } from "../child";

interface Launch {
  readonly checkout: string;
  readonly env: Readonly<Record<string, string>>;
  /** Rounds get these in turn, so that recorded actions fit them. */
  readonly seeds: readonly number[];
}

interface Holdings {
  readonly rooms: number;
  readonly backfillBytes: number;
  readonly rssBytes: number;
  readonly heapBytes: number;
}

let server: Server;

const calls = {
  /** Starts the built server, and resolves to its port. A warning in its log fails the run. */
  async listen({ checkout, env, seeds }: Launch): Promise<number> {
    const built = join(checkout, "apps/server/dist/");
    const { startServer }: typeof import("../../../server/src/http/server") = await import(
      `${pathToFileURL(built)}server.js`
    );
    const { readSettings }: typeof import("../../../server/src/settings/settings") = await import(
      `${pathToFileURL(built)}settings.js`
    );
    const quiet = { LOG_LEVEL: "warn", OFFLINE_COPY: "false" };
    const settings = readSettings({ HOST: "127.0.0.1", PORT: "0", LIMIT_SCALE: "1000", ...quiet, ...env });
    let dealt = 0;
    const roundSeed = (): number => seeds[dealt++ % seeds.length] as number;
    const write = (line: string): void => {
      console.error(line);
      process.exit(1);
    };
    server = await startServer({ ...settings, roundSeed }, built, { write });
    return Number(new URL(server.origin).port);
  },

  redisCommands: (): number => server.backend.status().redisCommands,

  /** Collects garbage first, if the process was started with `--expose-gc`. */
  holdings(): Holdings {
    const rssBytes = process.memoryUsage.rss();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const rooms = [...server.backend.relay.running.values()];
    const backfillBytes = rooms.reduce((total, room) => total + room.backfillBytes, 0);
    return { rooms: rooms.length, backfillBytes, rssBytes, heapBytes: heapUsed + arrayBuffers };
  },
};

export type RelayCalls = typeof calls;
offer(calls);
