import {
  type ClientMessage,
  hasReceipt,
  LIMITS,
  type Refusal,
  type Request,
  type RoomState,
  refusal,
  withCleanText,
} from "@shadowdrop/protocol";

/** A request has been made, or has come to its end. */
export type RequestNews =
  | { readonly is: "pending" | "done"; readonly request: Request }
  | { readonly is: "failed"; readonly request: Request; readonly refusal: Refusal };

/** As much of a pending request as outlives its page. */
export interface KeptRequest {
  /** The page that made it. With `id`, this names the request however often it is sent, and from whichever page. */
  readonly page: string;
  readonly id: number;
  readonly request: Request;
  /** On the calendar's clock, which is the one that runs through a sleep and a reload. */
  readonly expiresAt: number;
  /** The room's position when it was first sent. */
  since?: number;
}

interface Open {
  readonly kept: KeptRequest;
  readonly settle?: (refusal: Refusal | null) => void;
  /** Who has it on the current socket: nobody, a relay that keeps receipts, or an older one. */
  with: "nobody" | "relay" | "forgetfulRelay";
}

/** The relay as the current socket finds it. */
interface ConnectedRelay {
  readonly keepsReceipts: boolean;
  readonly position: number;
  /** Not finite until the relay has told its time. */
  readonly relayNow: number;
  send(message: ClientMessage): void;
}

interface RequestsOptions {
  readonly page: string;
  readonly inherited: readonly KeptRequest[];
  readonly date: () => number;
  readonly keep: (requests: readonly KeptRequest[]) => void;
}

/** Well past what the relay takes at once, and short of the frames for which it would close the socket. */
const MOST_PENDING = 100;
/** An oversized frame would close it too. This leaves room for the rest of the message. */
const MOST_BYTES = LIMITS.frameBytes - 384;

/** Requests that await a connection or a reply. Each is sent on every new socket until it is answered or expires. */
export class Requests {
  /** Not yet told to listeners. */
  readonly news: RequestNews[] = [];
  private readonly open = new Map<number, Open>();
  private lastId = 0;

  constructor(private readonly options: RequestsOptions) {
    for (const kept of options.inherited) {
      this.open.set(kept.id, { kept, with: "nobody" });
      this.lastId = Math.max(this.lastId, kept.id);
    }
  }

  get pending(): Request[] {
    return [...this.open.values()].map(({ kept }) => kept.request);
  }

  /** The request as it should be sent, or why it should not be. */
  check(request: Request): Request | Refusal {
    if (this.open.size >= MOST_PENDING) return refusal("tooFast");
    const clean = withCleanText(request);
    const fits = new TextEncoder().encode(JSON.stringify(clean)).length <= MOST_BYTES;
    return fits ? clean : refusal("malformed", { cause: "longRequest", most: MOST_BYTES });
  }

  add(request: Request, withinMs: number, settle: Open["settle"]): void {
    const { page, date } = this.options;
    const id = ++this.lastId;
    this.open.set(id, { kept: { page, id, request, expiresAt: date() + withinMs }, settle, with: "nobody" });
    this.news.push({ is: "pending", request });
    this.keep();
  }

  sendAll({ keepsReceipts, position, relayNow, send }: ConnectedRelay): void {
    for (const [id, open] of this.open) {
      if (open.with !== "nobody") continue;
      const { page, request, since, expiresAt } = open.kept;
      if (since !== undefined && !keepsReceipts) {
        this.giveUp(open);
        continue;
      }
      open.with = keepsReceipts ? "relay" : "forgetfulRelay";
      open.kept.since ??= position;
      this.keep();
      const until = Math.floor(relayNow + expiresAt - this.options.date());
      const once = { page, since, until: Number.isSafeInteger(until) ? until : undefined };
      send({ type: "request", id, request, once });
    }
  }

  settle(id: number, why: Refusal | null): void {
    const open = this.open.get(id);
    if (!open) return;
    this.open.delete(id);
    this.keep();
    const { request } = open.kept;
    this.news.push(why ? { is: "failed", request, refusal: why } : { is: "done", request });
    open.settle?.(why);
  }

  /** A receipt is as good as the reply, and comes with the effect, so nothing shows as both pending and done. */
  follow(room: RoomState, member: string): void {
    for (const [id, { kept }] of this.open)
      if (hasReceipt(room, { member, page: kept.page, id })) this.settle(id, null);
  }

  expire(): void {
    for (const open of this.open.values()) if (this.options.date() > open.kept.expiresAt) this.giveUp(open);
  }

  /** The rest wait for the next connection, unless there will be none. */
  connectionLost(forGood: boolean): void {
    for (const open of this.open.values()) {
      if (forGood || open.with === "forgetfulRelay") this.giveUp(open);
      else open.with = "nobody";
    }
  }

  /** Ends this page's wait for them, and leaves them in memory for the tab's next page. */
  bequeath(): void {
    for (const { settle } of this.open.values()) settle?.(refusal("connectionLost"));
    this.open.clear();
  }

  private giveUp({ kept }: Open): void {
    this.settle(kept.id, refusal("connectionLost", kept.since === undefined ? { cause: "neverSent" } : undefined));
  }

  private keep(): void {
    const repeatable = [...this.open.values()].filter((open) => open.with !== "forgetfulRelay");
    this.options.keep(repeatable.map(({ kept }) => kept));
  }
}
