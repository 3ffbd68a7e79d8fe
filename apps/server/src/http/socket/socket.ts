import type { Socket } from "node:net";
import { type Frame, refusal } from "@shadowdrop/protocol";
import { Gate, RELAY_LIMITS } from "@shadowdrop/relay";
import type { FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import type { Context } from "../context/context";
import { BufferedSocket, Outbox } from "./buffered-socket";

/** Quiet periods of `keepAliveMs` after which a client that has sent nothing, not even an answer to a ping, is taken for dead. */
const DEAD_AFTER = 3;

interface OpenSocket {
  readonly gate: Gate;
  readonly stream: Socket;
  bytesHeard: number;
  quietFor: number;
}

/** Joins real sockets to gates, and keeps them alive through proxies. A browser answers these pings even in a hidden tab. */
export function socketRoute({ app, backend, guests, guards, logger }: Context): void {
  const openSockets = new Map<WebSocket, OpenSocket>();
  const outbox = new Outbox();
  const openFrom = new Map<string, number>();

  const keepAlive = setInterval(() => {
    for (const [socket, open] of openSockets) {
      open.gate.checkHello();
      if (open.stream.bytesRead > open.bytesHeard) open.quietFor = 0;
      open.bytesHeard = open.stream.bytesRead;
      if (open.quietFor >= DEAD_AFTER) socket.terminate();
      else if (open.quietFor > 0) socket.ping();
      open.quietFor++;
    }
  }, RELAY_LIMITS.keepAliveMs);
  app.addHook("onClose", async () => clearInterval(keepAlive));

  function count(address: string, change: 1 | -1): number {
    const open = (openFrom.get(address) ?? 0) + change;
    if (open === 0) openFrom.delete(address);
    else openFrom.set(address, open);
    return open;
  }

  function accept(socket: WebSocket, request: FastifyRequest<{ Params: { code: string } }>): void {
    const gate = new Gate({
      socket: new BufferedSocket(socket, outbox),
      rooms: backend.rooms,
      now: backend.now,
      identify: async ({ token }) => {
        // Another origin's page must bring a token of its own, and not ride on the visitor's cookie.
        const { guest, room } = await guests.entering(
          token ?? (guards.isOwnOrigin(request) ? guests.tokenOf(request) : undefined),
          (id) => guards.findRoom(request, request.params.code, id),
        );
        return { code: room.code, guest };
      },
      report: (error) => logger.error({ err: error }, "A socket could not be let in"),
    });
    const address = request.ip;
    openSockets.set(socket, { gate, stream: request.socket, bytesHeard: 0, quietFor: 0 });
    socket.on("message", (data, isBinary) => gate.receive(isBinary ? (data as Frame) : data.toString()));
    socket.on("close", () => {
      openSockets.delete(socket);
      count(address, -1);
      gate.closed();
    });
    if (count(address, 1) > guards.limit("sockets")) gate.turnAway(refusal("tooFast", { cause: "tooManySockets" }));
  }

  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code/socket",
    { websocket: true, schema: { hide: true }, onRequest: async (request) => guards.checkOrigin(request) },
    accept,
  );
}
