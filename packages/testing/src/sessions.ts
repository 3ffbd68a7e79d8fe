import { createGuest, openRoom, until } from "@shadowdrop/client";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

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
