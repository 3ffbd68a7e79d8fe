import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Backend } from "../backend/backend";
import { StartupError } from "../settings/startup-error";

export interface MetricsServer {
  readonly port: number;
  close(): void;
}

/** Everything is read when Prometheus asks, so play pays nothing for it. */
function registryOf({ relay, status }: Backend, countSockets: () => number): Registry {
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
  const registry = registryOf(backend, countSockets);
  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { "content-type": registry.contentType }).end(text),
      (error) => response.writeHead(500).end(String(error)),
    );
  });
  await once(server.listen(at), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(`METRICS_PORT ${at.port} cannot be opened on METRICS_HOST ${at.host} (${code}).`);
  });
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}
