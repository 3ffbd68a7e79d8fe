import type { AddressInfo } from "node:net";
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import type { WebSocket } from "ws";
import { offer } from "../child";

/** The plainest relay on this stack: it checks nothing and stores nothing. Resolves to its port. */
async function listen(): Promise<number> {
  const app = Fastify();
  await app.register(websocket);
  const pairs = new Map<string, WebSocket[]>();
  app.get<{ Params: { match: string } }>("/:match", { websocket: true }, (socket, { params }) => {
    const pair = pairs.get(params.match) ?? [];
    pairs.set(params.match, pair);
    const other = 2 - pair.push(socket);
    socket.on("message", (data, binary) => pair[other]?.send(data, { binary }));
  });
  await app.listen({ host: "127.0.0.1", port: 0 });
  return (app.server.address() as AddressInfo).port;
}

offer({ listen });
