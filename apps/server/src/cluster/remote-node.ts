import {
  encodeRelayMessage,
  type Frame,
  type Guest,
  type Refusal,
  type RoomState,
  type RoomSummary,
  refusal,
} from "@shadowdrop/protocol";
import type { Relay, Seating } from "@shadowdrop/relay";
import { type ClientSocket, Refused, type SocketHandler, type Visitor } from "@shadowdrop/relay";
import { Batcher } from "../storage/batcher";
import { Outage } from "../storage/outage";
import type { Letter } from "./parcel";

const SEND_EVERY_MS = 2;
const ANSWER_WITHIN_MS = 3000;
/** Lets the clients of a node that has gone come back through another before their rooms are told that they left. */
const RETURN_WITHIN_MS = 3000;

/** What a node can ask of whichever one runs a room. */
export type Owner = Pick<Relay, "snapshot" | "connect" | "lobby" | "seatWithSomeone">;

type Question =
  | { readonly ask: "snapshot"; readonly code: string }
  | { readonly ask: "connect"; readonly code: string; readonly visitor: Visitor }
  | { readonly ask: "lobby" }
  | { readonly ask: "seatWithSomeone"; readonly guest: Guest };

type Answer = { readonly value: unknown } | { readonly refusal: Refusal };

export interface RemoteNodeOptions {
  readonly relay: Owner;
  send(letters: Letter[]): void;
  report(error: unknown): void;
}

/** Another node, under one id: its rooms as our sockets see them, and its sockets as our rooms see them. */
export class RemoteNode implements Owner {
  /** Our sockets in its rooms. */
  readonly sockets = new Map<number, ClientSocket>();
  /** Its sockets in our rooms; null while one is being let in. */
  private readonly handlers = new Map<number, SocketHandler | null>();
  private readonly unanswered = new Map<number, (answer: Answer) => void>();
  private readonly outbox: Batcher<Letter>;
  private lastId = 0;
  private isGone = false;

  constructor(private readonly options: RemoteNodeOptions) {
    this.outbox = new Batcher(SEND_EVERY_MS, (letters) => this.isGone || options.send(letters));
  }

  snapshot(code: string): Promise<RoomState | null> {
    return this.ask({ ask: "snapshot", code });
  }

  lobby(): Promise<RoomSummary[]> {
    return this.ask({ ask: "lobby" });
  }

  seatWithSomeone(guest: Guest): Promise<Seating | null> {
    return this.ask({ ask: "seatWithSomeone", guest });
  }

  async connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    const id = ++this.lastId;
    const closed = (): void => {
      if (this.sockets.delete(id)) this.post("socketClosed", id);
    };
    // The room's first frames may come before the answer.
    this.sockets.set(id, socket);
    await this.ask({ ask: "connect", code, visitor }, id).catch((error) => {
      closed();
      throw error;
    });
    return { receive: (frame) => this.post("toRoom", id, frame), closed };
  }

  receive({ kind, id, body }: Letter): void {
    if (kind === "toRoom") this.handlers.get(id)?.receive(body);
    else if (kind === "toSocket") this.sockets.get(id)?.send(body);
    else if (kind === "question") void this.answer(id, body as string);
    else if (kind === "answer") this.unanswered.get(id)?.(JSON.parse(body as string));
    else if (kind === "socketClosed") take(this.handlers, id)?.closed();
    else take(this.sockets, id)?.close();
  }

  flush(): void {
    this.outbox.flush();
  }

  /** It has gone, or we have. Our sockets close, and so reconnect to the rooms' next owner. */
  end(): void {
    this.isGone = true;
    const answer = { refusal: refusal("unavailable") };
    for (const id of this.sockets.keys()) {
      // A socket that is still waiting for its answer is turned away by that.
      if (this.unanswered.has(id)) continue;
      this.sockets.get(id)?.send(encodeRelayMessage({ type: "refusal", ...answer }));
      take(this.sockets, id)?.close();
    }
    for (const settle of this.unanswered.values()) settle(answer);
    setTimeout(() => {
      for (const id of this.handlers.keys()) take(this.handlers, id)?.closed();
    }, RETURN_WITHIN_MS).unref();
  }

  private post(kind: Letter["kind"], id: number, body: Frame = ""): void {
    if (!this.isGone) this.outbox.add({ kind, id, body });
  }

  private ask<Value>(question: Question, id: number = ++this.lastId): Promise<Value> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.unanswered.delete(id);
        reject(new Outage(new Error("The room's owner did not answer")));
      }, ANSWER_WITHIN_MS);
      this.unanswered.set(id, (answer) => {
        clearTimeout(timer);
        this.unanswered.delete(id);
        if ("refusal" in answer) reject(new Refused(answer.refusal));
        else resolve(answer.value as Value);
      });
      this.post("question", id, JSON.stringify(question));
    });
  }

  private async answer(id: number, question: string): Promise<void> {
    let answer: Answer;
    try {
      answer = { value: await this.consider(id, JSON.parse(question)) };
    } catch (error) {
      this.handlers.delete(id);
      if (!(error instanceof Refused)) this.options.report(error);
      answer = { refusal: error instanceof Refused ? error.refusal : refusal("unavailable") };
    }
    this.post("answer", id, JSON.stringify(answer));
  }

  private consider(id: number, question: Question): Promise<unknown> {
    const { relay } = this.options;
    switch (question.ask) {
      case "snapshot":
        return relay.snapshot(question.code);
      case "connect":
        return this.admit(id, question.code, question.visitor);
      case "lobby":
        return relay.lobby();
      case "seatWithSomeone":
        return relay.seatWithSomeone(question.guest);
    }
  }

  private async admit(id: number, code: string, visitor: Visitor): Promise<null> {
    this.handlers.set(id, null);
    const handler = await this.options.relay.connect(code, visitor, {
      send: (frame) => this.post("toSocket", id, frame),
      close: () => {
        this.post("roomClosed", id);
        this.handlers.delete(id);
      },
    });
    if (this.handlers.has(id)) this.handlers.set(id, handler);
    else handler.closed();
    return null;
  }
}

function take<Value>(map: Map<number, Value>, id: number): Value | undefined {
  const value = map.get(id);
  map.delete(id);
  return value;
}
