import {
  decodeClientMessage,
  encodeRelayMessage,
  type Frame,
  type Guest,
  type Hello,
  type Refusal,
  refusal,
} from "@shadowdrop/protocol";
import { Allowance } from "./allowance";
import { RELAY_LIMITS } from "./limits";
import { type Line, type Link, Refused, type Rooms } from "./rooms";

interface GateOptions {
  readonly link: Link;
  readonly rooms: Pick<Rooms, "connect">;
  now(): number;
  /** The room's code and the guest that a hello stands for. Throws `Refused` if there is none. */
  identify(hello: Hello): Promise<{ readonly code: string; readonly guest: Guest }>;
  report(error: unknown): void;
}

type GateState =
  | { readonly is: "silent" | "closed" }
  | { readonly is: "entering"; readonly held: Frame[] }
  | { readonly is: "inside"; readonly line: Line };

/** Stands between a socket and a room: takes the hello, finds out who it is, and turns away floods. */
export class Gate implements Line {
  private state: GateState = { is: "silent" };
  private readonly frames: Allowance;
  private readonly openedAt: number;

  constructor(private readonly options: GateOptions) {
    this.openedAt = options.now();
    this.frames = new Allowance(RELAY_LIMITS.frames, this.openedAt);
  }

  receive(frame: Frame): void {
    const { state } = this;
    if (state.is === "closed") return;
    if (!this.frames.take(this.options.now())) this.turnAway(refusal("tooFast"));
    else if (state.is === "inside") state.line.receive(frame);
    else if (state.is === "entering") state.held.push(frame);
    else this.greet(frame);
  }

  closed(): void {
    const { state } = this;
    this.state = { is: "closed" };
    if (state.is === "inside") state.line.closed();
  }

  /** Turns away a socket that has taken too long to say hello. */
  checkHello(): void {
    const overdue = this.options.now() - this.openedAt >= RELAY_LIMITS.helloWithinMs;
    if (this.state.is === "silent" && overdue) this.turnAway(refusal("helloFirst"));
  }

  turnAway(why: Refusal): void {
    this.options.link.send(encodeRelayMessage({ type: "refusal", refusal: why }));
    this.options.link.close();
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
    const { rooms, link, identify } = this.options;
    const { code, guest } = await identify({ ...hello, token });
    const line = await rooms.connect(code, { guest, hello }, link);
    const { state } = this;
    if (state.is !== "entering") {
      line.closed();
      return;
    }
    this.state = { is: "inside", line };
    for (const frame of state.held) line.receive(frame);
  }
}
