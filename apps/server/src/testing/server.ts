import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createGuest, openRoom, until } from "@shadowdrop/client";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { startServer } from "../server";
import { readSettings } from "../settings";

export const BUILT = fileURLToPath(new URL("../../dist", import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real server in this process, on a free loopback port, that ends with the test. `logged` holds its log lines. */
export async function serve(env = {}) {
  const logged = [];
  const settings = readSettings({ PORT: "0", HOST: "127.0.0.1", DATA_DIR: env.DATA_DIR ?? scratchFolder(), ...env });
  const server = await startServer(settings, BUILT, { write: (line) => logged.push(line) });
  let closing = null;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  return { ...server, close, logged, dataDir: settings.DATA_DIR };
}

/** A new guest, or a known one, in a room through the public client. */
export async function enter(link, who, options = {}) {
  const guest = typeof who === "string" ? await createGuest(link.replace(/\/r\/\w+$/, ""), who) : who;
  const session = openRoom(link, { token: guest.token, WebSocket, ...options });
  onTestFinished(() => session.close());
  await until(session, (view) => view.connection === "live");
  return Object.assign(session, { account: guest });
}

/** Seats two sessions and resolves when both can play. */
export async function startRound(first, second) {
  for (const session of [first, second]) if (session.view.seat === null) await session.request({ type: "sit" });
  for (const session of [first, second]) await session.request({ type: "ready", ready: true });
  for (const session of [first, second]) await until(session, (view) => view.phase === "playing");
}

export function topOut(session) {
  while (session.input("hardDrop"));
}
