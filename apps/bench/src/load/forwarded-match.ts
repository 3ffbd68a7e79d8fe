import { otherSeat, type Pair, SEATS } from "@shadowdrop/engine";
import { encodeClientMessage, type Frame } from "@shadowdrop/protocol";
import { Player } from "./player";
import { onWire, RawSocket } from "./raw-socket";
import type { Match } from "./relayed-match";
import type { Scripts } from "./script";
import type { Tally } from "./tally";
import { originOf } from "./visitor";

const BATCH_TAG = encodeClientMessage({ type: "batch", round: 1, prevActionId: 0, actions: [] })[0];

// From Colyseus's protocol: its code for joining, and for a message of bytes followed by our message type.
const JOIN_ROOM = 10;
const ENVELOPE = [17, 0];

/** A server that passes frames between two sockets and understands none of them. */
interface Baseline {
  connect(port: number, match: number): Promise<Pair<RawSocket>>;
  wrap(frame: Frame): Frame;
  readonly envelopeBytes: number;
}

async function opened(port: number, path: string): Promise<RawSocket> {
  const socket = new RawSocket(port, path);
  await socket.opened;
  return socket;
}

async function joinColyseus(port: number, route: string): Promise<{ socket: RawSocket; roomId: string }> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { room, sessionId } = await (await fetch(`${originOf(port)}/matchmake/${route}`, request)).json();
  const socket = new RawSocket(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  const greeting = await new Promise((resolve) => {
    socket.onFrame = (frame) => resolve(frame[0]);
  });
  if (greeting !== JOIN_ROOM) throw new Error(`Colyseus answered a join with code ${greeting}`);
  socket.write(onWire(Uint8Array.of(JOIN_ROOM)));
  return { socket, roomId: room.roomId };
}

export const BASELINES = {
  forwarder: {
    connect: async (port, match) => [await opened(port, `/${match}`), await opened(port, `/${match}`)],
    wrap: (frame) => frame,
    envelopeBytes: 0,
  },
  colyseus: {
    connect: async (port) => {
      const { socket, roomId } = await joinColyseus(port, "create/match");
      return [socket, (await joinColyseus(port, `joinById/${roomId}`)).socket];
    },
    wrap: (frame) => Buffer.from([...ENVELOPE, ...Buffer.from(frame)]),
    envelopeBytes: ENVELOPE.length,
  },
} satisfies Record<string, Baseline>;

/** Sends what a relayed match does, but has to start and end its own rounds. */
export function forwardedMatch(sockets: Pair<RawSocket>, baseline: Baseline, scripts: Scripts, tally: Tally): Match {
  const players = [new Player(sockets[0], scripts, tally), new Player(sockets[1], scripts, tally)] as const;

  const playRound = (round: number, done: () => void): void => {
    const { cues } = scripts.for(scripts.nextSeed(), round);
    for (const seat of SEATS) {
      const [player, opponent] = [players[seat], players[otherSeat(seat)]];
      sockets[seat].onFrame = (frame) => {
        if (frame[baseline.envelopeBytes] !== BATCH_TAG) return;
        player.heard(opponent);
        if (player.hasHeardAll(opponent) && opponent.hasHeardAll(player)) done();
      };
      player.send(scripts.ready);
      player.begin(cues[seat]);
    }
  };
  return {
    play: async (rounds) => {
      for (let round = 1; round <= rounds; round++) {
        await new Promise<void>((done) => playRound(round, done));
        tally.rounds++;
      }
      for (const player of players) player.close();
    },
  };
}
