import { setTimeout as sleep } from "node:timers/promises";

import { offer } from "../child";
import { inEnvelope, sitInColyseus } from "../load/colyseus";
import { forwardedMatch } from "../load/forwarded-match";
import { HEARTBEAT_MS } from "../load/player";
import { type Match, relayedMatch, sitInRoom } from "../load/relayed-match";
import { Scripts } from "../load/script";
import { Tally, type Totals } from "../load/tally";
import { newRoom, RelayFull, Visitor } from "../load/visitor";
import type { Recording } from "../recordings";

const OPENING_AT_ONCE = 16;
const TRY_AGAIN_MS = 20_000;

export interface Load {
  readonly server: "relay" | "colyseus" | "forwarder";
  readonly port: number;
  /** Where rooms are made, if not where the sockets go. */
  readonly ownerPort?: number;
  readonly recordings: readonly Recording[];
  readonly matches: number;
  /** Matches start evenly over this time, so that their rounds do not end together. */
  readonly rampMs: number;
  /** After this many rounds the players leave, and two more open a new room. By default they never do. */
  readonly roundsInRoom?: number;
  readonly rated?: boolean;
  /** Each pair asks for its room only when it is due to start, and again until it gets one. Otherwise a refusal fails the run. */
  readonly mayBeRefused?: boolean;
}

const tally = new Tally();
const codes: string[] = [];
let matchesStarted = 0;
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

async function openMatch(
  { server, port, ownerPort = port, rated }: Load,
  scripts: Scripts,
  index: number,
): Promise<Match> {
  if (server === "forwarder") return forwardedMatch(port, index, scripts, tally);
  if (server === "colyseus") return relayedMatch(await sitInColyseus(port), scripts, tally);
  const code = await newRoom(ownerPort);
  codes[index] = code;
  // A room is run by the first node that is asked for it.
  if (ownerPort !== port) (await Visitor.enter(ownerPort, code, { watchOnly: true })).socket.close();
  return relayedMatch(await sitInRoom(port, code, rated), scripts, tally);
}

async function openWhenLetIn(load: Load, scripts: Scripts, index: number): Promise<Match> {
  for (;;) {
    try {
      return await openMatch(load, scripts, index);
    } catch (error) {
      if (!(error instanceof RelayFull)) throw error;
      tally.refusals++;
      await sleep(TRY_AGAIN_MS);
    }
  }
}

const calls = {
  /** Resolves to the rooms' codes once everyone is connected. Play goes on until the process ends. */
  async play(load: Load): Promise<string[]> {
    const { server, recordings, matches, rampMs, roundsInRoom = Number.POSITIVE_INFINITY } = load;
    const scripts = new Scripts(recordings, server === "colyseus" ? inEnvelope : undefined);
    const opened = await openMany(load.mayBeRefused ? 0 : matches, (index) => openMatch(load, scripts, index));
    const playOn = async (index: number): Promise<never> => {
      await sleep((rampMs * index) / matches);
      const first = opened[index] ?? (await openWhenLetIn(load, scripts, index));
      matchesStarted++;
      for (let match = first; ; match = await openMatch(load, scripts, index)) await match.play(roundsInRoom);
    };
    for (let index = 0; index < matches; index++) void playOn(index);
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

  matchesStarted: (): number => matchesStarted,
  batchesWatched: (): number => batchesWatched,
  totals: (): Totals => tally.take(),
};

export type LoadCalls = typeof calls;
offer(calls);
