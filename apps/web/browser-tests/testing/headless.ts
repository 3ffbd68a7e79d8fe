import { createBot } from "@shadowdrop/bot";
import { createGuest, openRoom, type RoomSession, until } from "@shadowdrop/client";
import type { Request } from "@shadowdrop/protocol";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { expect, type Suite } from "./suite";

/** A new guest in the room at `path`, through the public client: far cheaper than another page. */
export async function headless(
  { server }: Suite,
  path: string,
  name: string,
  ...asks: Request[]
): Promise<RoomSession> {
  const { token } = await createGuest(server.url, name);
  const session = openRoom(server.url + path, { token, WebSocket });
  onTestFinished(() => session.close());
  await until(session, ({ connection }) => connection === "live");
  await granted(session, ...asks);
  return session;
}

export async function granted(session: RoomSession, ...asks: Request[]): Promise<void> {
  for (const request of asks) expect(await session.request(request)).toBeNull();
}

export const SIT: Request = { type: "sit" };
export const READY: Request = { type: "ready", ready: true };
export const QUEUE: Request = { type: "queue", queued: true };

/** Resigns the round as soon as it is in play. */
export async function resign(session: RoomSession): Promise<void> {
  const { room } = await until(session, ({ phase }) => phase === "playing");
  // This session's reading of the start may be a moment ahead of the relay's.
  await expect.poll(() => session.request({ type: "resign", round: room?.round?.number ?? 0 })).toBeNull();
}

/** Has the bot play the seat until it has sent `rows` rows. */
export async function sendRows(session: RoomSession, rows: number): Promise<void> {
  const { seat } = await until(session, ({ phase }) => phase === "playing");
  const bot = createBot({ level: 4, seed: 1, piecesPerSecond: 10 });
  for (;;) {
    const now = performance.now();
    const board = session.boardsAt(now)?.[seat ?? 0];
    if (!board?.piece) throw new Error("The bot topped out.");
    if (board.rowsSent >= rows) return;
    for (const kind of bot.inputsAt(board, null, session.roundTimeAt(now) ?? 0)) session.input(kind);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
