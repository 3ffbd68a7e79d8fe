import type { OutgoingHttpHeaders } from "node:http";
import { type Hello, PROTOCOL_VERSION, refusal } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import type { FastifyReply, FastifyRequest } from "fastify";
import { codeParams } from "../api/schemas";
import type { Context } from "../context/context";
import { HttpError } from "../context/errors";
import { newWatcher } from "../context/watcher";
import { addressOf } from "../limits/address";
import { EventStream } from "./event-stream";
import type { SocketPlaces } from "./socket-places";

const HELLO: Hello = {
  type: "hello",
  version: PROTOCOL_VERSION,
  tab: "events",
  page: "events",
  position: null,
  fresh: false,
  watchOnly: true,
  plain: true,
};

const HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  "cache-control": "no-store, no-transform",
  // Otherwise nginx would gather events until it had a buffer's worth.
  "x-accel-buffering": "no",
  // It is counted as a socket from here on, and so cannot go back to being an HTTP connection.
  connection: "close",
};

/** A plain watcher without a WebSocket. To the room it is one more socket. */
export function eventsRoute({ app, backend, guards, connections }: Context, places: SocketPlaces): void {
  async function follow(code: string, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const response = reply.raw;
    if (response.destroyed) return;
    const giveBack = places.take(addressOf(request.ip), null);
    if (!giveBack) throw new Refused(refusal("tooFast", { cause: "tooManySockets" }));
    response.once("close", giveBack);

    const stream = new EventStream(response, () => {
      reply.hijack();
      response.writeHead(200, reply.headers(HEADERS).getHeaders() as OutgoingHttpHeaders);
      return connections.upgraded(request);
    });
    try {
      const handler = await backend.rooms.connect(code, { guest: newWatcher(), hello: HELLO }, stream);
      if (response.destroyed) handler.closed();
      else response.once("close", () => handler.closed());
    } catch (error) {
      if (response.headersSent) return stream.close();
      const isFull = error instanceof Refused && error.refusal.code === "roomFull";
      throw isFull ? new HttpError(503, "roomFull", error.message) : error;
    }
  }

  app.get(
    "/api/rooms/:code/events",
    {
      schema: {
        summary: "Watch a room, as server-sent events",
        description: "It needs no token. Each event's data is a message of /api/schemas/plain-message.json.",
        params: codeParams,
        produces: ["text/event-stream"],
      },
    },
    async (request, reply) => {
      const { code } = await guards.findRoom(request, request.params.code, null);
      if (request.method === "HEAD") return reply.headers(HEADERS).send();
      await follow(code, request, reply);
      return reply.hijack();
    },
  );
}
