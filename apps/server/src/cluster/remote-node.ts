import { encodeRelayMessage, type Frame, type Refusal, refusal } from "@shadowdrop/protocol";
import {
  type ClientSocket,
  type KindName,
  type Owner,
  type Questions,
  Refused,
  ROOM,
  type SocketHandler,
  type Visitor,
} from "@shadowdrop/relay";
import { Batcher } from "../storage/batcher";
import { Outage } from "../storage/outage";
import type { Letter } from "./parcel";

const SEND_EVERY_MS = 2;
const ANSWER_WITHIN_MS = 3000;
/** Lets the clients of a node that has gone come back through another before their rooms are told that they left. */
const RETURN_WITHIN_MS = 3000;

/** This node's own runner of a kind. */
export type LocalOwner<Asked extends Questions = Questions> = Owner<Asked> & { readonly kind: KindName };

interface Question {
  /** Left out by the first release, which has only rooms. */
  readonly kind?: string;
  /** `connect`, or one of that kind's questions. The other fields are what it takes. */
  readonly ask: string;
}

interface Entrance {
  readonly code: string;
  readonly visitor: Visitor;
}

type Answer = { readonly value: unknown } | { readonly refusal: Refusal };

export interface RemoteNodeOptions {
  readonly owners: readonly LocalOwner[];
  send(letters: Letter[]): void;
  report(error: unknown): void;
}

/** Another node, under one id: its rooms as our sockets see them, and its sockets as our rooms see them. */
export class RemoteNode {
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

  /** Its runner of the kind that `own` runs here. */
  ownerLike<Asked extends Questions>(own: LocalOwner<Asked>): Owner<Asked> {
    const kind = own.kind.name;
    const questions = Object.keys(own.ask).map((ask) => [ask, (fields?: object) => this.ask({ ...fields, kind, ask })]);
    return {
      ask: Object.fromEntries(questions),
      connect: (code, visitor, socket) => this.connect(kind, code, visitor, socket),
    };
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

  private async connect(kind: string, code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    const id = ++this.lastId;
    const closed = (): void => {
      if (this.sockets.delete(id)) this.post("socketClosed", id);
    };
    // The room's first frames may come before the answer.
    this.sockets.set(id, socket);
    const question = { kind, ask: "connect", code, visitor };
    await this.ask(question, id).catch((error) => {
      closed();
      throw error;
    });
    return { receive: (frame) => this.post("toRoom", id, frame), closed };
  }

  private post(kind: Letter["kind"], id: number, body: Frame = ""): void {
    if (!this.isGone) this.outbox.add({ kind, id, body });
  }

  private ask(question: Question, id: number = ++this.lastId): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.unanswered.delete(id);
        reject(new Outage(new Error("The room's owner did not answer")));
      }, ANSWER_WITHIN_MS);
      this.unanswered.set(id, (answer) => {
        clearTimeout(timer);
        this.unanswered.delete(id);
        if ("refusal" in answer) reject(new Refused(answer.refusal));
        else resolve(answer.value);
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

  private consider(id: number, { kind = ROOM.name, ask, ...fields }: Question): Promise<unknown> {
    const owner = this.options.owners.find((each) => each.kind.name === kind);
    const answer = owner?.ask[ask as keyof Questions];
    if (owner && ask === "connect") return this.admit(id, owner, fields as Entrance);
    // A newer node may know kinds and questions that this one does not.
    if (!answer) throw new Refused(refusal("unavailable"));
    return answer(fields as never);
  }

  private async admit(id: number, owner: LocalOwner, { code, visitor }: Entrance): Promise<null> {
    this.handlers.set(id, null);
    const handler = await owner.connect(code, visitor, {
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
