import type { AddressInfo } from "node:net";
import { type DestinationStream, pino } from "pino";
import { checkPort, lanOrigins, listenError, localOrigin } from "./addresses";
import { type Backend, openBackend } from "./backend";
import { SeatedBots } from "./bots/seated-bots";
import { createApp } from "./http/app";
import type { Settings } from "./settings";
import { loadWebApp } from "./web-app";

export interface Server {
  readonly origin: string;
  readonly lanOrigins: readonly string[];
  readonly backend: Backend;
  close(): Promise<void>;
}

/** `built` is the folder of the server's build, which holds the web app and the workers' scripts. */
export async function startServer(
  settings: Settings,
  built: string,
  logTo: DestinationStream = process.stderr,
): Promise<Server> {
  const { HOST: host, PORT: wantedPort } = settings;
  const web = loadWebApp(`${built}/web`);
  await checkPort(host, wantedPort);
  const logger = pino({ level: settings.LOG_LEVEL }, logTo);
  const backend = await openBackend(settings, web.build, logger);
  const bots = new SeatedBots(backend, built, logger);
  const app = await createApp({ settings, backend, web, built, logger });

  // Rooms go first, so that closing their sockets is not taken for everyone leaving.
  const close = async (): Promise<void> => {
    await backend.close();
    await bots.close();
    await app.close();
  };
  try {
    await app.listen({ host, port: wantedPort, listenTextResolver: () => "Listening" });
  } catch (error) {
    await close();
    throw listenError(error as Error, host, wantedPort);
  }
  const { port } = app.server.address() as AddressInfo;
  return { origin: localOrigin(host, port), lanOrigins: lanOrigins(host, port), backend, close };
}
