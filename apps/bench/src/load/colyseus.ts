import type { Pair } from "@shadowdrop/engine";
import { decodeRelayMessage, type Frame } from "@shadowdrop/protocol";
import { onWire, RawSocket } from "./raw-socket";
import type { Seated } from "./relayed-match";
import { originOf } from "./visitor";

// From Colyseus's protocol: its codes for joining, and for a message of bytes, which our message type follows.
const JOIN_ROOM = 10;
const ROOM_DATA_BYTES = 17;

export function inEnvelope(frame: Frame): Frame {
  return Buffer.from([ROOM_DATA_BYTES, typeof frame === "string" ? 1 : 0, ...Buffer.from(frame)]);
}

async function join(port: number, route: string): Promise<Seated & { readonly roomId: string }> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { room, sessionId } = await (await fetch(`${originOf(port)}/matchmake/${route}`, request)).json();
  const socket = new RawSocket(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  const greeting = await new Promise((resolve) => {
    socket.onFrame = (frame) => resolve(frame[0]);
  });
  if (greeting !== JOIN_ROOM) throw new Error(`Colyseus answered a join with code ${greeting}`);
  const seated: Seated = { socket, onEntry: () => undefined };
  socket.onFrame = (frame) => {
    const message = decodeRelayMessage((frame as Uint8Array).subarray(2));
    if (message.type === "entries") for (const entry of message.entries) seated.onEntry(entry);
  };
  socket.write(onWire(Uint8Array.of(JOIN_ROOM)));
  return Object.assign(seated, { roomId: room.roomId });
}

export async function sitInColyseus(port: number): Promise<Pair<Seated>> {
  const first = await join(port, "create/match");
  return [first, await join(port, `joinById/${first.roomId}`)];
}
