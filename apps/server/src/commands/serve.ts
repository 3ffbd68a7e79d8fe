import { Command } from "commander";
import { loadSettings } from "../settings/env-file";

/** If storage hangs, the log already holds all that anyone was told. */
const SHUTDOWN_LIMIT_MS = 1800;
const PARENT_CHECK_MS = 100;

interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly reloadPages?: boolean;
}

function onStopRequest(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, stop);
  // npm passes a signal only to the shell that runs its script, and that dies without passing it on.
  if (process.env.npm_lifecycle_event !== "start") return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), PARENT_CHECK_MS).unref();
}

async function serve(flags: Flags, built: string): Promise<void> {
  const { env } = process;
  const { settings, file } = loadSettings({ ...env, PORT: flags.port ?? env.PORT, HOST: flags.host ?? env.HOST });
  // The log may go to a disk that is full.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  // Loaded only now, so that the other commands start quickly.
  const { startServer } = await import("../http/server");
  const server = await startServer({ ...settings, reloadPages: flags.reloadPages }, built);

  let stopping = false;
  onStopRequest(() => {
    // A terminal's Ctrl+C comes twice under npm, which passes it on.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS);
    void server.close().then(() => process.exit(0));
  });

  const lines = [
    `  On this machine:  ${server.origin}`,
    ...server.lanOrigins.map((origin) => `  On your network:  ${origin}`),
    ...(settings.PUBLIC_URL ? [`  For everyone:     ${settings.PUBLIC_URL.href}`] : []),
    ...(server.metricsOrigin ? [`  Metrics:          ${server.metricsOrigin}/metrics`] : []),
    ...(file ? [`  Settings from:    ${file}`] : []),
  ];
  console.log(`Shadowdrop is running.\n${lines.join("\n")}`);
}

export function serveCommand(built: string): Command {
  return new Command("serve")
    .description("run the game's server (the default)")
    .option("-p, --port <port>", "port to listen on (PORT; 3000)")
    .option("--host <address>", "address to listen on (HOST; 0.0.0.0)")
    .option("--reload-pages", "for development: reload open pages when the web app has been rebuilt")
    .action((flags: Flags) => serve(flags, built));
}
