import { BUILT } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { onTestFinished } from "vitest";
import { startServer } from "../http/server";
import { readSettings } from "../settings/settings";

/** A real server in this process, on a free loopback port, that ends with the test. `logged` holds its log lines. */
export async function serve(env = {}) {
  const logged = [];
  const settings = readSettings({
    PORT: "0",
    HOST: "127.0.0.1",
    OFFLINE_COPY: "false",
    DATA_DIR: env.DATA_DIR ?? scratchFolder(),
    ...env,
  });
  const server = await startServer(settings, BUILT, { write: (line) => logged.push(line) });
  let closing = null;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  return { ...server, close, logged, dataDir: settings.DATA_DIR };
}
