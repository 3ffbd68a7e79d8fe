import {
  decodeClientMessage,
  encodeRelayMessage,
  type Frame,
  type Hello,
  type Refusal,
  refusal,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { Refused } from "../refused";
import type { ClientSocket, SocketHandler, Visitor } from "./socket";
import { TokenBucket } from "./token-bucket";

interface GateOptions {
  readonly socket: ClientSocket;
  readonly rooms: { connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> };
  now(): number;
  /** The room's code and the guest that a hello stands for. Throws `Refused` if there is none. */
  identify(hello: Hello): Promise<{ readonly code: string } & Omit<Visitor, "hello">>;
  report(error: unknown): void;
}

type GateState =
  | { readonly is: "silent" | "closed" }
  | { readonly is: "entering"; readonly held: Frame[] }
  | { readonly is: "inside"; readonly handler: SocketHandler };

/** Stands between a socket and a room: takes the hello, finds out who it is, and turns away floods. */
export class Gate implements SocketHandler {
  private state: GateState = { is: "silent" };
  private readonly frames: TokenBucket;
  private readonly openedAt: number;

  constructor(private readonly options: GateOptions) {
    this.openedAt = options.now();
    this.frames = new TokenBucket(RELAY_LIMITS.frames, this.openedAt);
  }

  receive(frame: Frame): void {
    const { state } = this;
    if (state.is === "closed") return;
    if (!this.frames.take(this.options.now())) this.turnAway(refusal("tooFast"));
    else if (state.is === "inside") state.handler.receive(frame);
    else if (state.is === "entering") state.held.push(frame);
    else this.greet(frame);
  }

  closed(): void {
    const { state } = this;
    this.state = { is: "closed" };
    if (state.is === "inside") state.handler.closed();
  }

  /** Turns away a socket that has taken too long to say hello. */
  checkHello(): void {
    const overdue = this.options.now() - this.openedAt >= RELAY_LIMITS.helloWithinMs;
    if (this.state.is === "silent" && overdue) this.turnAway(refusal("helloFirst"));
  }

  turnAway(why: Refusal): void {
    this.options.socket.send(encodeRelayMessage({ type: "refusal", refusal: why }));
    this.options.socket.close();
    this.closed();
  }

  private greet(frame: Frame): void {
    const message = decodeClientMessage(frame);
    if (message.type !== "hello") {
      this.turnAway(message.type === "invalid" ? message.refusal : refusal("helloFirst"));
      return;
    }
    this.state = { is: "entering", held: [] };
    this.enter(message).catch((error) => {
      if (!(error instanceof Refused)) this.options.report(error);
      this.turnAway(error instanceof Refused ? error.refusal : refusal("unavailable"));
    });
  }

  private async enter({ token, ...hello }: Hello): Promise<void> {
    const { rooms, socket, identify } = this.options;
    const { code, ...who } = await identify({ ...hello, token });
    const handler = await rooms.connect(code, { ...who, hello }, socket);
    const { state } = this;
    if (state.is !== "entering") {
      handler.closed();
      return;
    }
    this.state = { is: "inside", handler };
    for (const frame of state.held) handler.receive(frame);
  }
}
