import { randomInt } from "node:crypto";
import { MessageChannel, parentPort } from "node:worker_threads";
import { type BotLevel, createBot } from "@shadowdrop/bot";
import { autoplay, type Connect, RoomSession, runSession, stayReady } from "@shadowdrop/client";
import { type BotOrder, type BotPlace, type BotSocket, keyOf, socketOver } from "./messages";

const sessions = new Map<string, RoomSession>();

function connectTo(place: BotPlace): Connect {
  return (listener) => {
    const { port1, port2 } = new MessageChannel();
    parentPort?.postMessage({ ...place, port: port2 } satisfies BotSocket, [port2]);
    port1.on("message", listener.received).on("close", listener.closed);
    queueMicrotask(listener.opened);
    return socketOver(port1);
  };
}

function play(place: BotPlace, level: BotLevel): RoomSession {
  const session = new RoomSession({ connect: connectTo(place), now: () => performance.now(), random: Math.random });
  // Both players get the same pieces, so two bots with one seed would draw every round.
  autoplay(session, () => createBot({ level, seed: randomInt(2 ** 32) }));
  stayReady(session);
  return runSession(session);
}

parentPort?.on("message", ({ level, ...place }: BotOrder) => {
  const key = keyOf(place);
  sessions.get(key)?.close();
  if (level === null) sessions.delete(key);
  else sessions.set(key, play(place, level));
});
