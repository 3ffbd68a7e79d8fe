import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import {
  decodeRelayMessage,
  type Entry,
  encodeClientMessage,
  type Frame,
  type Hello,
  PROTOCOL_VERSION,
  type Refusal,
  type RelayMessage,
  type Request,
} from "@shadowdrop/protocol";
import { onWire, RawSocket } from "./raw-socket";

export function originOf(port: number): string {
  return `http://127.0.0.1:${port}`;
}

export class RelayFull extends Error {}

/** Resolves to its code. Not by `fetch`, whose garbage would make the generator pause. */
export async function newRoom(port: number): Promise<string> {
  const [response] = await once(request(`${originOf(port)}/api/rooms`, { method: "POST" }).end(), "response");
  const { code, error } = (await json(response)) as { code: string; error?: Refusal };
  if (error) throw new (error.code === "relayFull" ? RelayFull : Error)(error.message);
  return code;
}

/** A guest's socket to a Shadowdrop room, with none of a session's work. Any refusal fails the run. */
export class Visitor {
  onEntry: (entry: Entry) => void = () => undefined;
  readonly socket: RawSocket;
  private readonly awaited: (() => void)[] = [];

  private constructor(port: number, code: string) {
    this.socket = new RawSocket(port, `/api/rooms/${code}/socket`);
    this.socket.onFrame = (frame) => this.hear(decodeRelayMessage(frame));
  }

  static newToken(): string {
    return randomBytes(32).toString("base64url");
  }

  static async enter(
    port: number,
    code: string,
    { token = Visitor.newToken(), watchOnly }: Pick<Hello, "token" | "watchOnly"> = {},
  ): Promise<Visitor> {
    const visitor = new Visitor(port, code);
    await visitor.socket.opened;
    const page = { tab: "benchtab", page: "benchpage", fresh: true, position: null };
    await visitor.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, token, watchOnly, ...page }));
    return visitor;
  }

  request(request: Request): Promise<void> {
    return this.send(encodeClientMessage({ type: "request", id: 1, request }));
  }

  private send(frame: Frame): Promise<void> {
    this.socket.write(onWire(frame));
    return new Promise((resolve) => this.awaited.push(resolve));
  }

  private hear(message: RelayMessage): void {
    if (message.type === "entries") for (const entry of message.entries) this.onEntry(entry);
    else if ("refusal" in message && message.refusal) throw new Error(`Refused: ${message.refusal.message}`);
    else if (message.type === "welcome" || message.type === "reply") this.awaited.shift()?.();
  }
}
