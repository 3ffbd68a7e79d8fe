import { once } from "node:events";
import { decodeRelayMessage, encodeClientMessage } from "@shadowdrop/protocol";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";

let pages = 0;

export function eventually(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

/** A socket to a room that sends whatever it is told to. */
export async function rawSocket(link, options = {}) {
  const socket = new WebSocket(`${link.replace("http", "ws").replace("/r/", "/api/rooms/")}/socket`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (data, isBinary) => heard.push(decodeRelayMessage(isBinary ? data : data.toString())));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.on("error", () => undefined);

  const send = (message) => socket.send(encodeClientMessage(message));
  /** Takes the next message of that type. */
  const next = (type) =>
    eventually(() => {
      const index = heard.findIndex((message) => message.type === type);
      expect(index, `no ${type} yet`).not.toBe(-1);
      return heard.splice(index, 1)[0];
    });
  return {
    socket,
    heard,
    closed,
    send,
    next,
    refusal: async () => (await next("refusal")).refusal.code,
    hello: (fields) => {
      const page = `page${++pages}`;
      send({ type: "hello", version: 1, tab: page, page, position: null, fresh: true, ...fields });
    },
    request: async (request) => {
      send({ type: "request", id: 1, request });
      return (await next("reply")).refusal?.code ?? null;
    },
  };
}
