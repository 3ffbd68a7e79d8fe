import { type BotOptions, createBot } from "@shadowdrop/bot";
import { autoplay, createGuest, openRoom, parseRoomLink, type RoomSession, stayReady, until } from "@shadowdrop/client";
import WebSocket from "ws";
import type { Scope } from "./child";

/** A real session in a seat, which a bot plays round after round. */
export async function seatBot(
  scope: Scope,
  link: string,
  bot: BotOptions,
  Socket: new (url: string) => WebSocket = WebSocket,
): Promise<RoomSession> {
  const { token } = await createGuest(parseRoomLink(link).server);
  const session = openRoom(link, { token, WebSocket: Socket });
  scope.atEnd(() => session.close());
  await until(session, (view) => view.connection === "live");
  const refusal = await session.request({ type: "sit" });
  if (refusal) throw new Error(refusal.message);
  autoplay(session, () => createBot(bot));
  scope.atEnd(stayReady(session));
  return session;
}
