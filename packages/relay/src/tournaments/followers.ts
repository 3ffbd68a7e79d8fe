import { relayTime, remainingAt } from "@shadowdrop/clock";
import {
  decodeClientMessage,
  encodeRelayMessage,
  type Frame,
  type Hello,
  type Pong,
  type Refusal,
  refusal,
  type TournamentMessage,
} from "@shadowdrop/protocol";
import {
  clockOf,
  entryOf,
  isOrganiser,
  publicEntry,
  publicTournament,
  type TournamentEntry,
} from "@shadowdrop/tournament";
import { RELAY_LIMITS } from "../limits";
import { encodeFor } from "../plain/encode-for";
import { Refused } from "../refused";
import { randomId } from "../rooms/services";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import type { TournamentLedger } from "./kind";
import type { Reports } from "./reports";
import type { TournamentServices } from "./services";

/** What a socket has been sent. Its `position` is null if it holds nothing that entries could be added to. */
interface Follower {
  readonly guest: string;
  readonly socket: ClientSocket;
  readonly hello: Hello;
  /** For a plain one, which is sent the whole tournament each time. */
  quietUntil: number;
  position: number | null;
  reportsVersion: number;
  isOrganiser: boolean;
}

/** A tournament's sockets, and who is told what. Only an organiser's is ever sent its secrets or the pairs to come. */
export class Followers {
  private readonly all = new Set<Follower>();
  private readonly instance: string;
  /** The latest committed entries. */
  private recent: TournamentEntry[] = [];
  /** Most are as far behind as each other, and so can share a frame. */
  private shared = { now: "", frames: new Map<string, string>() };
  private told = "";
  private isTelling = false;

  constructor(
    private readonly ledger: TournamentLedger,
    private readonly reports: Reports,
    private readonly services: TournamentServices,
  ) {
    this.instance = randomId(services);
  }

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  add({ guest, hello }: Visitor, socket: ClientSocket): SocketHandler {
    const { instance, ledger, services } = this;
    const { committed } = ledger;
    // Onlookers cannot keep out those who take part.
    const takesPart = isOrganiser(committed, guest.id) || entryOf(committed, guest.id) !== null;
    const own = [...this.all].filter((other) => other.guest === guest.id).length;
    if (this.all.size >= RELAY_LIMITS.connectionsInRoom && !(takesPart && own < 2))
      throw new Refused(refusal("roomFull"));
    const position = !hello.plain && (hello.instance ?? instance) === instance ? hello.position : null;
    const follower = { guest: guest.id, socket, hello, quietUntil: 0, position, reportsVersion: 0, isOrganiser: false };
    this.all.add(follower);
    this.catchUp(follower);
    const { heartbeatMs, build } = services;
    socket.send(
      encodeRelayMessage({ type: "welcome", guest, position: committed.position, instance, heartbeatMs, build }),
    );
    return { receive: (frame) => this.hear(follower, frame), closed: () => void this.all.delete(follower) };
  }

  committed(entries: readonly TournamentEntry[]): void {
    this.recent = [...this.recent, ...entries].slice(-RELAY_LIMITS.recentEntries);
  }

  /** Everyone hears once a tick, however much has happened. */
  tick(): void {
    if (this.isTelling || this.told === this.now) return;
    this.told = this.now;
    this.tell(this.all.values());
  }

  dismissAll(why: Refusal | null): void {
    for (const { socket } of this.all) {
      if (why) socket.send(encodeRelayMessage({ type: "refusal", refusal: why }));
      socket.close();
    }
    this.all.clear();
  }

  private get now(): string {
    return `${this.ledger.committed.position} ${this.reports.version}`;
  }

  /** A few at a time, with play in between. */
  private tell(untold: Iterator<Follower>): void {
    this.isTelling = false;
    for (let count = 0; count < RELAY_LIMITS.spectatorsAtOnce; count++) {
      const next = untold.next();
      if (next.done) return;
      this.catchUp(next.value);
    }
    this.isTelling = true;
    this.services.defer(() => this.tell(untold));
  }

  private catchUp(follower: Follower): void {
    const { committed } = this.ledger;
    const seesAll = isOrganiser(committed, follower.guest);
    const missed = committed.position - (follower.position ?? Number.NEGATIVE_INFINITY);
    const isLost = seesAll !== follower.isOrganiser || missed < 0 || missed > this.recent.length;
    if (!isLost && missed === 0 && follower.reportsVersion === this.reports.version) return;
    if (follower.hello.plain && !this.takeTurn(follower)) return;
    const isWhole = isLost || follower.hello.plain;
    if (this.shared.now !== this.now) this.shared = { now: this.now, frames: new Map() };
    const key = isWhole ? `${seesAll}` : `${seesAll} ${missed} ${follower.reportsVersion}`;
    const frame =
      this.shared.frames.get(key) ??
      JSON.stringify(isWhole ? this.whole(seesAll) : this.news(seesAll, missed, follower));
    if (this.shared.frames.size < RELAY_LIMITS.spectatorsAtOnce) this.shared.frames.set(key, frame);
    follower.socket.send(frame);
    Object.assign(follower, {
      position: committed.position,
      reportsVersion: this.reports.version,
      isOrganiser: seesAll,
    });
  }

  /** If it is too soon, the next tick comes back to it. */
  private takeTurn(follower: Follower): boolean {
    const now = this.services.now();
    const isTurn = now >= follower.quietUntil;
    if (isTurn) follower.quietUntil = now + RELAY_LIMITS.wholeTournamentEveryMs;
    else this.told = "";
    return isTurn;
  }

  private whole(seesAll: boolean): TournamentMessage {
    const { committed } = this.ledger;
    return {
      type: "tournament",
      tournament: seesAll ? committed : publicTournament(committed),
      reports: this.reports.since(0),
    };
  }

  private news(seesAll: boolean, missed: number, { reportsVersion }: Follower): TournamentMessage {
    const entries = this.recent.slice(this.recent.length - missed);
    const first = this.ledger.committed.position - missed + 1;
    return {
      type: "news",
      first,
      entries: seesAll ? entries : entries.map(publicEntry),
      reports: this.reports.since(reportsVersion),
    };
  }

  private hear({ socket, hello }: Follower, frame: Frame): void {
    const message = decodeClientMessage(frame);
    if (message.type === "ping") return void socket.send(encodeFor(hello, this.pong(message.id)));
    const why =
      message.type === "invalid" ? message.refusal : refusal("malformed", "A tournament takes requests by HTTP.");
    socket.send(encodeRelayMessage({ type: "refusal", refusal: why }));
  }

  private pong(id: number): Pong {
    const now = this.services.now();
    const stage = this.ledger.committed.stages.at(-1);
    const countdown = stage && clockOf(stage);
    if (!countdown) return { type: "pong", id, now, clock: null };
    const remainingMs = remainingAt(countdown, relayTime(now));
    return { type: "pong", id, now, clock: { revision: stage.clockRevision, remainingMs, running: countdown.running } };
  }
}
