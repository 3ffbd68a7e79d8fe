import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { offer } from "../child";

/** Colyseus at its cheapest: raw bytes, no state, and no timer for patches. */
class MatchRoom extends Room {
  override maxClients = 2;

  override onCreate(): void {
    this.patchRate = 0;
    this.onMessage<Uint8Array>(0, (sender, bytes) => {
      for (const client of this.clients) if (client !== sender) client.sendBytes(0, bytes);
    });
  }
}

async function listen(): Promise<number> {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define("match", MatchRoom);
  await server.listen(0, "127.0.0.1");
  return (http.address() as AddressInfo).port;
}

offer({ listen });
