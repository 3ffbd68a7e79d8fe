import { randomInt } from "node:crypto";
import { MessageChannel, parentPort } from "node:worker_threads";
import { type BotLevel, createBot } from "@shadowdrop/bot";
import { autoplay, type Connect, RoomSession, runSession, stayReady } from "@shadowdrop/client";
import { type BotOrder, type BotSocket, socketOver } from "./messages";

const sessions = new Map<string, RoomSession>();

function connectTo(code: string): Connect {
  return (listener) => {
    const { port1, port2 } = new MessageChannel();
    parentPort?.postMessage({ code, port: port2 } satisfies BotSocket, [port2]);
    port1.on("message", listener.received).on("close", listener.closed);
    queueMicrotask(listener.opened);
    return socketOver(port1);
  };
}

function play(code: string, level: BotLevel): RoomSession {
  const session = new RoomSession({ connect: connectTo(code), now: () => performance.now(), random: Math.random });
  autoplay(session, () => createBot({ level, seed: randomInt(2 ** 32) }));
  stayReady(session);
  return runSession(session);
}

parentPort?.on("message", ({ code, level }: BotOrder) => {
  sessions.get(code)?.close();
  if (level === null) sessions.delete(code);
  else sessions.set(code, play(code, level));
});
