import type { AddressInfo } from "node:net";
import { type DestinationStream, pino } from "pino";
import type { Backend } from "../backend/backend";
import { openBackend } from "../backend/open-backend";
import { SeatedBots } from "../bots/seated-bots";
import { checkPort, lanOrigins, listenError, localOrigin } from "../settings/addresses";
import { isCluster, type Settings } from "../settings/settings";
import { StartupError } from "../settings/startup-error";
import { createApp } from "./app";
import { loadWebApp } from "./context/web-app";
import { tuneHeap } from "./heap";
import type { MetricsServer } from "./metrics";
import { waitForDisk } from "./wait-for-disk";

/** A Redis error carries its command's arguments, which may be the password. */
const SECRET_FIELDS = ["err.command"];

export interface Server {
  readonly origin: string;
  readonly lanOrigins: readonly string[];
  readonly metricsOrigin: string | null;
  readonly backend: Backend;
  close(): Promise<void>;
}

/** `built` is the folder of the server's build, which holds the web app and the workers' scripts. */
export async function startServer(
  settings: Settings,
  built: string,
  logTo: DestinationStream = process.stderr,
): Promise<Server> {
  const { HOST: host, PORT: wantedPort, METRICS_HOST, METRICS_PORT } = settings;
  tuneHeap();
  const web = loadWebApp(`${built}/web`);
  await checkPort(host, wantedPort);
  const logger = pino({ level: settings.LOG_LEVEL, redact: SECRET_FIELDS }, logTo);
  if (!isCluster(settings)) await waitForDisk(settings, logger);
  const backend = await openBackend(settings, { id: web.build, folder: built }, logger);
  const bots = new SeatedBots(backend, built, logger);
  const app = await createApp({ settings, backend, web, built, logger });

  let metrics: MetricsServer | undefined;
  // Rooms go first, so that closing their sockets is not taken for everyone leaving.
  const close = async (): Promise<void> => {
    await backend.close();
    await bots.close();
    await app.close();
    metrics?.close();
  };
  try {
    if (METRICS_PORT !== undefined) {
      const { serveMetrics } = await import("./metrics");
      const at = { host: METRICS_HOST, port: METRICS_PORT };
      metrics = await serveMetrics(at, backend, () => app.websocketServer.clients.size);
    }
    await app.listen({ host, port: wantedPort, listenTextResolver: () => "Listening" });
  } catch (error) {
    await close();
    throw error instanceof StartupError ? error : listenError(error as Error, host, wantedPort);
  }
  const { port } = app.server.address() as AddressInfo;
  const metricsOrigin = metrics ? localOrigin(METRICS_HOST, metrics.port) : null;
  return { origin: localOrigin(host, port), lanOrigins: lanOrigins(host, port), metricsOrigin, backend, close };
}
