import { setTimeout as sleep } from "node:timers/promises";
import { offer } from "../child";
import { BASELINES, forwardedMatch } from "../load/forwarded-match";
import { HEARTBEAT_MS } from "../load/player";
import { type Match, relayedMatch } from "../load/relayed-match";
import { Scripts } from "../load/script";
import { Tally, type Totals } from "../load/tally";
import { newRoom, Visitor } from "../load/visitor";
import type { Recording } from "../recordings";

const OPENING_AT_ONCE = 16;

export interface Load {
  readonly server: "relay" | keyof typeof BASELINES;
  readonly port: number;
  /** Where rooms are made, if not where the sockets go. */
  readonly ownerPort?: number;
  readonly recordings: readonly Recording[];
  readonly matches: number;
  /** Matches start evenly over this time, so that their rounds do not end together. */
  readonly rampMs: number;
  /** After this many rounds the players leave, and two more open a new room. By default they never do. */
  readonly roundsInRoom?: number;
}

const tally = new Tally();
const codes: string[] = [];
let batchesWatched = 0;

async function openMany<Value>(count: number, open: (index: number) => Promise<Value>): Promise<Value[]> {
  const opened: Value[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) opened.push(await open(next++));
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, work));
  return opened;
}

async function openMatch({ server, port, ownerPort = port }: Load, scripts: Scripts, index: number): Promise<Match> {
  if (server !== "relay") {
    return forwardedMatch(await BASELINES[server].connect(port, index), BASELINES[server], scripts, tally);
  }
  const code = await newRoom(ownerPort);
  codes[index] = code;
  // A room is run by the first node that is asked for it.
  if (ownerPort !== port) (await Visitor.enter(ownerPort, code, { watchOnly: true })).socket.close();
  return relayedMatch(port, code, scripts, tally);
}

const calls = {
  /** Resolves to the rooms' codes once everyone is connected. Play goes on until the process ends. */
  async play(load: Load): Promise<string[]> {
    const { server, recordings, matches, rampMs, roundsInRoom = Number.POSITIVE_INFINITY } = load;
    const scripts = new Scripts(recordings, server === "relay" ? undefined : BASELINES[server].wrap);
    const opened = await openMany(matches, (index) => openMatch(load, scripts, index));
    opened.forEach(async (first, index) => {
      await sleep((rampMs * index) / matches);
      for (let match = first; ; match = await openMatch(load, scripts, index)) await match.play(roundsInRoom);
    });
    return codes;
  },

  async watch({ port, code, count }: { port: number; code: string; count: number }): Promise<void> {
    const { ping } = new Scripts([]);
    await openMany(count, async (index) => {
      const visitor = await Visitor.enter(port, code);
      visitor.onEntry = (entry) => {
        if (entry.type === "batch") batchesWatched++;
      };
      setTimeout(() => setInterval(() => visitor.socket.write(ping), HEARTBEAT_MS), (HEARTBEAT_MS * index) / count);
    });
  },

  batchesWatched: (): number => batchesWatched,
  totals: (): Totals => tally.take(),
};

export type LoadCalls = typeof calls;
offer(calls);
