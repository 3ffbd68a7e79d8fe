import { relayTime, remainingAt } from "@shadowdrop/clock";
import {
  type ClientMessage,
  decodeClientMessage,
  type Entry,
  type Frame,
  type Guest,
  type Invalid,
  liveRound,
  type Pong,
  type Refusal,
  type Request,
  type RoomState,
  refusal,
  seatOf,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { StoredRoom } from "../storage/room-log";
import { Audience, Connection } from "./audience";
import { Ledger } from "./ledger";
import { controllerOf } from "./presence";
import { Recorder } from "./recorder";
import { Referee } from "./referee";
import { type Line, type Link, Refused, type Visitor } from "./rooms";
import { randomId, type Services } from "./services";

interface RoomListener {
  /** Something other than a board has changed, and is committed. */
  changed(): void;
  /** The object is finished; the room lives on in storage. */
  ended(): void;
}

/** A room on the relay. It has no socket, timer or database of its own. */
export class Room {
  private readonly ledger: Ledger;
  private readonly audience: Audience;
  private readonly recorder: Recorder;
  private readonly referee: Referee;
  private readonly instance: string;
  private readonly awaitingCommit = new Set<(error: Error) => void>();
  private wantedAt: number;
  private isOpen = true;

  constructor(
    stored: StoredRoom,
    private readonly services: Services,
    private readonly listener: RoomListener,
  ) {
    this.recorder = new Recorder(services, () => this.step((now) => this.announceReplay(now)));
    this.ledger = new Ledger(stored, services, {
      appended: (entry, room) => this.recorder.observe(entry, room),
      committed: (entries) => this.tell(entries),
      failed: (error) => this.fail(error),
    });
    this.audience = new Audience(this.ledger, (work) => services.defer(() => this.step(work)));
    this.referee = new Referee(this.ledger, this.audience, this.recorder, services);
    if (this.state.position === 0) this.referee.excuseNobody();
    this.instance = randomId(services);
    this.wantedAt = services.now();
  }

  /** As far as it is committed. */
  get state(): RoomState {
    return this.ledger.committed;
  }

  get poolBytes(): number {
    return this.ledger.pool.byteLength;
  }

  /** Whether it can leave memory with nothing lost and nobody noticing. */
  isIdle(now: number): boolean {
    const unwanted = now - this.wantedAt >= RELAY_LIMITS.idleMs && !this.audience.find(({ visitor }) => !visitor.isBot);
    return unwanted && this.ledger.head === this.state && !liveRound(this.state) && this.recorder.isFiled;
  }

  connect(visitor: Visitor, link: Link): Line {
    const { audience, ledger } = this;
    const { guest, hello } = visitor;
    if (!this.isOpen) throw new Refused(refusal("unavailable"));
    if (ledger.head.removed.includes(guest.id)) throw new Refused(refusal("removed"));
    // A page may reconnect before its old socket is seen to be dead.
    const old = audience.find((other) => other.guest.id === guest.id && other.visitor.hello.page === hello.page);
    if (old) this.dismiss(old, null);
    // Spectators cannot keep a player out.
    const seated = seatOf(ledger.head, guest.id) !== null;
    if (audience.connections.size >= RELAY_LIMITS.connectionsInRoom + (seated ? 10 : 0))
      throw new Refused(refusal("roomFull"));

    const connection = new Connection(visitor, link, this.services.now());
    audience.connections.add(connection);
    this.step((now) => {
      this.referee.admit(connection, now);
      ledger.whenCommitted(() => this.welcome(connection));
    });
    return {
      receive: (frame) => this.receive(connection, frame),
      closed: () =>
        this.step((now) => {
          if (!audience.remove(connection)) return;
          this.wantedAt = now;
          this.referee.checkOn(connection.guest, now);
        }),
    };
  }

  /** Lists a guest who has no socket yet, and makes their request if there is one. */
  async requestFor(guest: Guest, request: Request | null): Promise<Refusal | null> {
    let answer: Refusal | null = null;
    this.step((now) => {
      answer = this.referee.request(guest, null, request, now);
      this.referee.checkOn(guest, now);
    });
    await this.settled();
    return answer;
  }

  tick(): void {
    this.step((now) => {
      const { ledger, recorder } = this;
      this.referee.tick(now);
      this.audience.tick(now);
      ledger.pool.collect(now);
      recorder.file(this.state.position);
      this.announceReplay(now);
      if (ledger.isOverdue && recorder.isFiled) void this.compact();
    });
  }

  /** Resolves when all that has been decided is committed. */
  settled(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new Refused(refusal("unavailable"));
      this.awaitingCommit.add(reject);
      this.ledger.whenCommitted(() => {
        this.awaitingCommit.delete(reject);
        resolve();
      });
    });
  }

  /** Stops taking anything in, lets what is under way reach storage, and closes the sockets so that they reconnect. */
  async close(): Promise<void> {
    const settled = this.settled();
    this.isOpen = false;
    try {
      await settled;
      await this.recorder.file(this.state.position);
      if (this.recorder.isFiled) await this.compact();
    } catch {
      // The failed commit has been reported, and acknowledged nothing.
    }
    this.end(null);
  }

  /** Every way in goes through here, so that a fault in one room ends at that room. */
  private step(work: (now: number) => void): void {
    if (!this.isOpen) return;
    try {
      work(this.services.now());
      this.ledger.commit();
    } catch (error) {
      this.fail(error);
    }
  }

  private receive(connection: Connection, frame: Frame): void {
    this.step((now) => {
      if (!this.audience.connections.has(connection)) return;
      const why = this.hear(connection, decodeClientMessage(frame), now);
      if (why) connection.send({ type: "refusal", refusal: why });
    });
  }

  private hear(connection: Connection, message: ClientMessage | Invalid, now: number): Refusal | null {
    switch (message.type) {
      case "batch":
        return this.referee.batch(connection, message, now);
      case "ping":
        this.audience.catchUp(connection, now);
        connection.send(this.pong(message.id, now));
        return null;
      case "request":
        this.reply(connection, message.id, this.ask(connection, message.request, now));
        return null;
      case "backfill":
        if (!connection.requests.take(now)) return refusal("tooFast");
        this.audience.backfill(connection, message.position, now);
        return null;
      case "hello":
        return refusal("helloFirst");
      case "invalid":
        if (message.id === null) return message.refusal;
        this.reply(connection, message.id, message.refusal);
        return null;
    }
  }

  private ask(connection: Connection, request: Request, now: number): Refusal | null {
    if (connection.visitor.hello.watchOnly) return refusal("watchOnly");
    if (!connection.requests.take(now)) return refusal("tooFast");
    const why = this.referee.request(connection.guest, controllerOf(connection), request, now);
    if (!why && request.type === "rename") connection.guest = { id: connection.guest.id, name: request.name };
    return why;
  }

  /** After the entries that it caused, and those that it was judged against. */
  private reply(connection: Connection, id: number, why: Refusal | null): void {
    this.ledger.whenCommitted(() => {
      this.audience.catchUp(connection, this.services.now());
      connection.send({ type: "reply", id, refusal: why });
    });
  }

  private pong(id: number, now: number): Pong {
    const { countdown, revision } = this.state.clock;
    const clock = countdown && {
      revision,
      remainingMs: remainingAt(countdown, relayTime(now)),
      running: countdown.running,
    };
    return { type: "pong", id, now, clock };
  }

  private welcome(connection: Connection): void {
    if (!this.audience.connections.has(connection)) return;
    const { hello, guest } = connection.visitor;
    const { instance, services } = this;
    const sameLog = hello.instance === undefined || hello.instance === instance;
    this.audience.backfill(connection, sameLog ? hello.position : null, services.now());
    if (seatOf(this.state, guest.id) !== null) this.audience.findPlayers();
    const { heartbeatMs, build } = services;
    connection.send({ type: "welcome", guest, position: this.state.position, instance, heartbeatMs, build });
  }

  private tell(entries: readonly Entry[]): void {
    this.audience.tellPlayers(entries, this.services.now());
    if (entries.every((entry) => entry.type === "batch")) return;
    for (const entry of entries) {
      if (entry.type === "removed") {
        const sockets = [...this.audience.connections].filter(({ guest }) => guest.id === entry.member);
        for (const connection of sockets) this.dismiss(connection, refusal("removed"));
      } else if (entry.type === "renamed") {
        this.services.archive.storeGuest({ id: entry.member, name: entry.name }).catch((error) => this.report(error));
      }
    }
    this.recorder.file(this.state.position);
    if (this.isOpen) this.listener.changed();
  }

  /** Also on each tick, as a round may have been filed just before the room was last closed. */
  private announceReplay(now: number): void {
    const { round } = this.ledger.head;
    if (round?.result && !round.replayStored && this.recorder.isFiled)
      this.referee.log([{ type: "replayStored" }], now);
  }

  private compact(): Promise<void> {
    return this.ledger.compact().catch((error) => this.report(error));
  }

  private dismiss(connection: Connection, why: Refusal | null): void {
    this.audience.remove(connection);
    if (why) connection.send({ type: "refusal", refusal: why });
    connection.link.close();
  }

  /** Clients reconnect and resend, and the room is rebuilt from its log: the same path as after a crash. */
  private fail(error: unknown): void {
    this.report(error);
    this.end(refusal("unavailable"));
  }

  private end(why: Refusal | null): void {
    this.isOpen = false;
    this.ledger.abandon();
    for (const connection of this.audience.connections) this.dismiss(connection, why);
    for (const reject of this.awaitingCommit) reject(new Refused(refusal("unavailable")));
    this.listener.ended();
  }

  private report(error: unknown): void {
    this.services.report(error, this.state.code);
  }
}
