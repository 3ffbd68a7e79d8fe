import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { endsAt } from "@shadowdrop/clock";
import { mulberry32 } from "@shadowdrop/engine";
import { encodeClientMessage, PROTOCOL_VERSION, type RoomState, type TournamentSummary } from "@shadowdrop/protocol";
import type { TournamentRequest } from "@shadowdrop/tournament";
import WebSocket from "ws";
import { Scope } from "../child";
import { originOf, Visitor } from "../load/visitor";
import { recordRounds } from "../recordings";
import { atMost, figure, percentile, type Section } from "../report";
import { measure, startLoad, startRelay } from "../trial";

const OTHER_MATCHES = 200;
/** The first is folded and needs no matching. The rest are as many as the limit on corrections lets this enter results for. */
const STAGES = 4;
const WINDOW_MS = 10_000;
/** Entrants' pages take them to their tables a moment after the start, and load at their own speeds. */
const ARRIVING_MS = 4000;
const SCORES = [
  [2, 0],
  [2, 1],
  [1, 2],
  [0, 2],
  [1, 1],
] as const;

/** One Swiss, run through the API as its organiser. */
class Event {
  private readonly organiser = Visitor.newToken();
  private readonly tokens = new Map<string, string>();
  private path = "";

  constructor(private readonly port: number) {}

  async open(entrants: number): Promise<void> {
    const { code } = await this.call<{ code: string }>("tournaments", { name: "Bench", format: "swiss" });
    this.path = `tournaments/${code}`;
    for (let number = 1; number <= entrants; number++) {
      const token = Visitor.newToken();
      const { id } = await this.call<{ id: string }>("me", {}, token);
      this.tokens.set(id, token);
      await this.call(`${this.path}/requests`, { type: "join", name: `Entrant ${number}` }, token);
      const socket = new WebSocket(`ws://127.0.0.1:${this.port}/api/${this.path}/socket`);
      await once(socket, "open");
      const page = { tab: "bench", page: "bench", fresh: true, position: null };
      socket.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, token, ...page }));
    }
  }

  /** In ms. */
  async time(request: TournamentRequest): Promise<number> {
    const startedAt = performance.now();
    await this.call(`${this.path}/requests`, request);
    return performance.now() - startedAt;
  }

  async tables(): Promise<TournamentSummary["tables"]> {
    return (await this.call<TournamentSummary>(this.path)).tables;
  }

  async seatAll(): Promise<Visitor[]> {
    const seats = (await this.tables()).flatMap(({ room, players }) =>
      players.map((id) => [room as string, id] as const),
    );
    const arrivals = seats.map(async ([room, id], index) => {
      await sleep((index * ARRIVING_MS) / seats.length);
      return Visitor.enter(this.port, room, { token: this.tokens.get(id) });
    });
    return Promise.all(arrivals);
  }

  async clockSpreadMs(): Promise<number> {
    const ends: number[] = [];
    for (const { room } of await this.tables())
      ends.push(endsAt((await this.call<{ room: RoomState }>(`rooms/${room}`)).room.clock.countdown) ?? Number.NaN);
    return Math.max(...ends) - Math.min(...ends);
  }

  private async call<Answer>(path: string, body?: object, token = this.organiser): Promise<Answer> {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${originOf(this.port)}/api/${path}`, { headers, ...post });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}

/** 512 entrants are paired and seated, stage after stage, beside other matches. Each stage has a quiet time to be held against. */
export const tournament: Section = ({ quick }) =>
  Scope.run(async (scope) => {
    const recordings = recordRounds();
    const relay = await startRelay(scope, recordings);
    const event = new Event(relay.port);
    await event.open(quick ? 64 : 512);
    const matches = quick ? 20 : OTHER_MATCHES;
    const load = await startLoad(scope, { server: "relay", port: relay.port, recordings, matches, rampMs: WINDOW_MS });
    const random = mulberry32(1);
    const stages: Record<"pairMs" | "startMs" | "spreadMs" | "quietMs" | "busyMs" | "stolen", number>[] = [];
    while (stages.length < STAGES) {
      const quiet = await measure(load, [], WINDOW_MS);
      const measuring = measure(load, [], WINDOW_MS);
      const [pairMs, startMs] = [await event.time({ type: "pair" }), await event.time({ type: "start" })];
      const [seated, busy] = await Promise.all([event.seatAll(), measuring]);
      const spreadMs = await event.clockSpreadMs();
      stages.push({ pairMs, startMs, spreadMs, quietMs: quiet.p99Ms, busyMs: busy.p99Ms, stolen: busy.stolenCores });
      for (const { number } of stages.length < STAGES ? await event.tables() : [])
        await event.time({ type: "correct", table: number, score: SCORES[random() % SCORES.length] ?? [0, 0] });
      for (const { socket } of seated) socket.close();
      await sleep(ARRIVING_MS);
    }
    const all = (name: keyof (typeof stages)[number]): number[] => stages.map((stage) => stage[name]);
    const ratios = stages.map(({ quietMs, busyMs }) => busyMs / quietMs);
    return [
      atMost(2000, figure("Pairing, the slowest stage", Math.max(...all("pairMs")), "ms")),
      figure("Opening every table, the slowest stage", Math.max(...all("startMs")), "ms"),
      atMost(50, figure("Between the first and the last table's zero", Math.max(...all("spreadMs")), "ms")),
      figure("Other rooms' p99 before a stage, median", percentile(all("quietMs"), 0.5), "ms"),
      figure("The same while it is paired and seated", percentile(all("busyMs"), 0.5), "ms"),
      atMost(2, figure("The one against the other, the worst stage", Math.max(...ratios), "×")),
      figure("CPU withheld by the host", Math.max(...all("stolen")), "cores"),
    ];
  });
