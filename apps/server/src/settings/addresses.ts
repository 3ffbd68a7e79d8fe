import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { StartupError } from "./startup-error";

const EVERYWHERE = ["0.0.0.0", "::"];
/** Bridges and tunnels, which a guest's phone is unlikely to reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vboxnet|vmnet|utun|tun|tailscale|vEthernet)/;

function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where this machine reaches the server. */
export function localOrigin(host: string, port: number): string {
  return originOf(EVERYWHERE.includes(host) ? "localhost" : host, port);
}

/** Where others on the network reach it, likeliest first. */
export function lanOrigins(host: string, port: number): string[] {
  if (!EVERYWHERE.includes(host)) return [];
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => originOf(address, port));
}

export function listenError(error: NodeJS.ErrnoException, host: string, port: number): StartupError {
  if (error.code === "EADDRINUSE") {
    return new StartupError(
      `Port ${port} is already in use. Stop what is using it, or choose another with PORT or --port.`,
    );
  }
  if (error.code === "EACCES")
    return new StartupError(`This user may not listen on port ${port}. Choose a PORT above 1023.`);
  return new StartupError(`HOST ${host} is not an address of this machine (${error.code ?? error.message}).`);
}

/** Finds a busy port before storage is opened: that is the likelier mistake, and it should create no files. */
export function checkPort(host: string, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer((early) => early.destroy());
    probe.once("error", (error) => reject(listenError(error, host, port)));
    probe.listen({ host, port }, () => probe.close(() => resolve()));
  });
}
