import type { Socket } from "node:net";
import { encodeRelayMessage, type Frame, type Guest, refusal } from "@shadowdrop/protocol";
import { Gate, RELAY_LIMITS, Refused, type Rooms } from "@shadowdrop/relay";
import type { FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import type { Context } from "../context/context";
import { checkedHashOf } from "../context/tokens";
import { newWatcher } from "../context/watcher";
import { addressOf } from "../limits/address";
import { FairBudget } from "../limits/fair-budget";
import { ADDRESS_LIMITS, PROCESS_LIMITS } from "../limits/limits";
import { BufferedSocket, Outbox } from "./buffered-socket";
import { DeviceSockets } from "./device-sockets";
import { eventsRoute } from "./events-route";
import { PlainSocket } from "./plain-socket";
import { SocketPlaces } from "./socket-places";

/** Quiet periods of `keepAliveMs` after which a client that has sent nothing, not even an answer to a ping, is taken for dead. */
const DEAD_AFTER = 3;
/** One of WebSocket's close codes. */
const POLICY_VIOLATION = 1008;

interface OpenSocket {
  readonly gate: Gate;
  readonly stream: Socket;
  bytesHeard: number;
  quietFor: number;
}

type SocketRequest = FastifyRequest<{ Params: { code: string } }>;

/** What a socket can lead to. */
interface Destination extends Pick<Rooms, "connect"> {
  readonly mostUnreadBytes: number;
  find(request: SocketRequest, token: string | undefined): Promise<{ readonly code: string; readonly guest: Guest }>;
  /** The code as it should be spelt, for someone with no token. */
  findToWatch(request: SocketRequest): Promise<string>;
}

function destinationsOf({ backend, guests, guards }: Context): Record<string, Destination> {
  return {
    rooms: {
      mostUnreadBytes: RELAY_LIMITS.unreadBytes,
      connect: (...entrance) => backend.rooms.connect(...entrance),
      find: async (request, token) => {
        const { guest, room } = await guests.entering(token, (id) => guards.findRoom(request, request.params.code, id));
        return { code: room.code, guest };
      },
      findToWatch: async (request) => (await guards.findRoom(request, request.params.code, null)).code,
    },
    tournaments: {
      mostUnreadBytes: RELAY_LIMITS.tournamentUnreadBytes,
      connect: (code, ...entrance) => backend.tournaments.at(code, (owner) => owner.connect(code, ...entrance)),
      find: async (request, token) => {
        const guest = await guests.despiteOutage(token);
        return { code: await guards.findTournament(request, request.params.code, guest.id), guest };
      },
      findToWatch: (request) => guards.findTournament(request, request.params.code, null),
    },
  };
}

/** Joins real sockets to gates, and keeps them alive through proxies. A browser answers these pings even in a hidden tab. */
export function socketRoute(context: Context): void {
  const { app, backend, guests, origins, allowances, connections, settings, logger } = context;
  const openSockets = new Map<WebSocket, OpenSocket>();
  const deviceSockets = new DeviceSockets(backend.devices);
  const outbox = new Outbox();
  const places = new SocketPlaces(ADDRESS_LIMITS.sockets * settings.LIMIT_SCALE);
  const tooMany = refusal("tooFast", { cause: "tooManySockets" });
  const silent = new FairBudget<Gate>(PROCESS_LIMITS.silentSockets * settings.LIMIT_SCALE, (gate) =>
    gate.turnAway(tooMany),
  );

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
  app.addHook("onClose", async () => {
    clearInterval(keepAlive);
    deviceSockets.stop();
  });

  /** A socket is counted at its hello, which may be the first sight of its token. Resolves to whether its guest is known. */
  async function admit(socket: WebSocket, request: FastifyRequest, device: string | null): Promise<boolean> {
    request.deviceId = device;
    if ((await allowances.spend("requests", request)).isExceeded) throw new Refused(refusal("tooFast"));
    const isKnown = await allowances.meet(request, device);
    const giveBack = places.take(addressOf(request.ip), isKnown ? device : null);
    if (!giveBack) throw new Refused(tooMany);
    if (socket.readyState === socket.CLOSED) giveBack();
    else socket.once("close", giveBack);
    return isKnown;
  }

  function accept(socket: WebSocket, request: SocketRequest, destination: Destination): void {
    const buffered = new BufferedSocket(socket, outbox, connections.upgraded(request), destination.mostUnreadBytes);
    const gate: Gate = new Gate({
      socket: buffered,
      rooms: {
        connect: (code, visitor) => {
          const way = visitor.hello.plain ? new PlainSocket(buffered, socket, request.socket) : buffered;
          return destination.connect(code, visitor, way);
        },
      },
      now: backend.now,
      identify: async ({ token, watchOnly }) => {
        silent.release(gate);
        // Another origin's page must bring a token of its own, and not ride on the visitor's cookie.
        const held = token ?? (origins.isOwn(request) ? guests.tokenOf(request) : undefined);
        if (held === undefined) {
          if (!watchOnly) throw new Refused(refusal("badToken", "To watch without one, set watchOnly."));
          await admit(socket, request, null);
          return { code: await destination.findToWatch(request), guest: newWatcher() };
        }
        const device = checkedHashOf(held);
        // Before it is looked up, so that it cannot be signed out in between.
        socket.once("close", deviceSockets.add(device, gate));
        const isKnown = await admit(socket, request, device);
        const found = await destination.find(request, held);
        const isPassing = !isKnown && (await allowances.spend("newNames", request)).isExceeded;
        return { ...found, isPassing };
      },
      report: (error) => logger.error({ err: error }, "A socket could not be let in"),
    });
    openSockets.set(socket, { gate, stream: request.socket, bytesHeard: 0, quietFor: 0 });
    socket.on("message", (data, isBinary) => gate.receive(isBinary ? (data as Frame) : data.toString()));
    socket.on("close", () => {
      openSockets.delete(socket);
      silent.release(gate);
      gate.closed();
    });
    silent.hold(gate, addressOf(request.ip), 1);
  }

  /** A browser tells a page nothing of a refused upgrade. So the socket opens, only to say why it closes. */
  function shutOut(socket: WebSocket, request: FastifyRequest): void {
    socket.send(encodeRelayMessage({ type: "refusal", refusal: origins.refuse(request) }));
    socket.close(POLICY_VIOLATION, "This page's origin is not in the server's ALLOWED_ORIGINS.");
  }

  eventsRoute(context, places);
  for (const [path, destination] of Object.entries(destinationsOf(context))) {
    app.get<{ Params: { code: string } }>(
      `/api/${path}/:code/socket`,
      {
        websocket: true,
        config: { allowance: null },
        schema: { hide: true },
      },
      (socket, request) =>
        origins.isUnlisted(request) ? shutOut(socket, request) : accept(socket, request, destination),
    );
  }
}
