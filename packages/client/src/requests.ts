import { type ClientMessage, type Refusal, type Request, refusal } from "@shadowdrop/protocol";

/** How long a request waits for a connection, and then for its reply. */
const PATIENCE_MS = 10_000;

interface Open {
  readonly request: Request;
  readonly settle: (refusal: Refusal | null) => void;
  since: number;
  sent: boolean;
}

/** Requests that await a connection or a reply. Each is settled exactly once, and none is sent twice. */
export class Requests {
  private readonly open = new Map<number, Open>();
  private lastId = 0;

  add(request: Request, now: number, settle: Open["settle"]): void {
    this.open.set(++this.lastId, { request, settle, since: now, sent: false });
  }

  sendAll(send: (message: ClientMessage) => void, now: number): void {
    for (const [id, open] of this.open) {
      if (open.sent) continue;
      open.sent = true;
      open.since = now;
      send({ type: "request", id, request: open.request });
    }
  }

  settle(id: number, why: Refusal | null): void {
    const open = this.open.get(id);
    this.open.delete(id);
    open?.settle(why);
  }

  expire(now: number): void {
    for (const [id, { since }] of this.open) if (now - since > PATIENCE_MS) this.settle(id, refusal("connectionLost"));
  }

  /** Those not yet sent wait for the next connection, unless there will be none. */
  connectionLost(forGood: boolean): void {
    for (const [id, { sent }] of this.open) if (sent || forGood) this.settle(id, refusal("connectionLost"));
  }
}
