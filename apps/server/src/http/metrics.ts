import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Backend } from "../backend/backend";
import { StartupError } from "../settings/startup-error";

export interface MetricsServer {
  readonly port: number;
  close(): void;
}

const PROBE_EVERY_MS = 50;
const BUCKETS_IN_SECONDS = [0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2, 0.5, 1, 2];

/** Tells how late a timer is, again and again until `signal` aborts. */
async function probeEventLoop(observe: (seconds: number) => void, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const dueAt = performance.now() + PROBE_EVERY_MS;
    await sleep(PROBE_EVERY_MS, null, { ref: false });
    observe(Math.max(0, performance.now() - dueAt) / 1000);
  }
}

/** All but the histograms is read when Prometheus asks, so play pays nothing for it. */
function registryOf(
  { relay, capacity, timings, status }: Backend,
  countSockets: () => number,
  closed: AbortSignal,
): Registry {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  function gauge(name: string, help: string, read: () => number): void {
    const metric: Gauge = new Gauge({ name: `shadowdrop_${name}`, help, registers, collect: () => metric.set(read()) });
  }
  function counter(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      metric.reset();
      metric.inc(read());
    };
    const metric: Counter = new Counter({ name: `shadowdrop_${name}_total`, help, registers, collect });
  }
  function histogram(name: string, help: string): (seconds: number) => void {
    const metric = new Histogram({ name: `shadowdrop_${name}_seconds`, help, registers, buckets: BUCKETS_IN_SECONDS });
    return (seconds) => metric.observe(seconds);
  }

  void probeEventLoop(histogram("event_loop_delay", "How long work waits for the thread"), closed);
  timings.commit.observer = histogram("commit", "How long a group commit takes");
  timings.sendToOpponent.observer = histogram(
    "send_to_opponent",
    "From reading a batch to writing it to the opponent, for a sample of them",
  );
  gauge("busy_ratio", "The share of the last 2 s in which the thread was working", () => capacity.busy);
  gauge("matches", "Rooms that count towards MAX_MATCHES", () => capacity.matchCount);
  gauge("full", "Whether this process would turn a new room away", () => Number(capacity.isFull));
  counter("rooms_refused", "New rooms that were turned away as relayFull", () => capacity.refusals);
  gauge("rooms", "Rooms in this process's memory", () => relay.running.size);
  gauge("pool_bytes", "Bytes of entries kept for backfill", () =>
    [...relay.running.values()].reduce((sum, room) => sum + room.backfillBytes, 0),
  );
  gauge("sockets", "Open sockets", countSockets);
  gauge("forwarded_sockets", "Sockets whose room runs on another node", () => status().forwardedSockets);
  gauge("nodes", "Nodes that hold a lease", () => status().nodes);
  counter("commits", "Group commits of room logs", () => status().commits);
  counter("redis_commands", "Commands sent to Redis; a script counts once", () => status().redisCommands);
  const up: Gauge = new Gauge({
    name: "shadowdrop_storage_up",
    help: "Whether Redis or PostgreSQL answers, or the disk takes writes",
    labelNames: ["service"],
    registers,
    collect: () => {
      for (const [service, isUp] of Object.entries(status().storage)) up.set({ service }, Number(isUp));
    },
  });
  return register;
}

/** On a port of its own, which no proxy in front of the game passes on by accident. */
export async function serveMetrics(
  at: { readonly host: string; readonly port: number },
  backend: Backend,
  countSockets: () => number,
): Promise<MetricsServer> {
  const closing = new AbortController();
  const registry = registryOf(backend, countSockets, closing.signal);
  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { "content-type": registry.contentType }).end(text),
      (error) => response.writeHead(500).end(String(error)),
    );
  });
  server.on("close", () => closing.abort()).on("error", () => closing.abort());
  await once(server.listen(at), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(`METRICS_PORT ${at.port} cannot be opened on METRICS_HOST ${at.host} (${code}).`);
  });
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}
