import {
  type Entry,
  type Frame,
  type Guest,
  type Hello,
  isPaused,
  isTableOver,
  liveRound,
  ordering,
  type Refusal,
  type Request,
  type RoomState,
  refusal,
  seatOf,
  type TableOrder,
  type TableReport,
  tableReportOf,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { Ledger } from "../logs/ledger";
import type { Running, RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { Refused } from "../refused";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import { Audience } from "./audience";
import { Connection } from "./connection";
import { ROOM, type RoomLedger } from "./kind";
import { isTense } from "./lateness";
import { MessageHandler } from "./message-handler";
import { listsAnyoneAsPresent } from "./presence";
import { Recorder } from "./recorder";
import { Referee } from "./referee";
import type { Services } from "./services";

const TOO_OLD = refusal("versionMismatch", { cause: "bonusRoom" });

/** A client that does not know the room's attack rule would derive other boards. A plain one derives none. */
function canFollow({ attacks, plain }: Hello, { settings }: RoomState): boolean {
  return plain === true || settings.attack === undefined || attacks?.includes(settings.attack) === true;
}

/** A room on the relay. It has no socket, timer or database of its own. */
export class Room implements Running<RoomState> {
  private readonly ledger: RoomLedger;
  private readonly audience: Audience;
  private readonly recorder: Recorder;
  private readonly referee: Referee;
  private readonly messages: MessageHandler;
  private readonly awaitingCommit = new Set<(error: Error) => void>();
  private keptUntil: number;
  private isOpen = true;
  /** Before this time a tick would decide nothing. Anything but a batch or a ping ends the rest. */
  private restsUntil = 0;
  /** Before this time it would send nothing. */
  private quietUntil = 0;
  /** Batches can do what a rest did not foresee. */
  private isTense = false;
  /** Of the latest order, which is not in the log if it changed nothing. */
  private revision = 0;

  constructor(
    stored: StoredLog<RoomState>,
    private readonly services: Services,
    private readonly listener: RunningListener,
  ) {
    this.recorder = new Recorder(stored.notes, services, () => this.step((now) => this.announceReplay(now)));
    this.ledger = new Ledger(ROOM, stored, services, this.recorder, {
      committed: (entries) => this.tell(entries),
      failed: (error) => this.fail(error),
    });
    this.audience = new Audience(this.ledger, (work) => services.defer(() => this.step(work)));
    this.referee = new Referee(this.ledger, this.audience, this.recorder, services);
    this.messages = new MessageHandler(this.ledger, this.audience, this.referee, services);
    // Its people may be on their way back. If not, it stays long enough to log that they have gone.
    const wasInUse = stored.chunks.length > 0 || listsAnyoneAsPresent(this.state);
    this.keptUntil = services.now() + (wasInUse ? RELAY_LIMITS.idleMs : RELAY_LIMITS.lookMs);
  }

  get state(): RoomState {
    return this.ledger.committed;
  }

  get backfillBytes(): number {
    return this.ledger.backfillBuffer.byteLength;
  }

  get isEmpty(): boolean {
    return !this.audience.find(({ visitor }) => !visitor.isBot);
  }

  isIdle(now: number): boolean {
    const { head, committed } = this.ledger;
    const { table } = committed;
    // Every wait at a table ends by itself, and would begin afresh if the room were loaded again.
    const isUnderWay = liveRound(committed) || (table && !isTableOver(table) && !isPaused(table.order));
    return now >= this.keptUntil && this.isEmpty && head === committed && !isUnderWay && this.recorder.isFiled;
  }

  connect(visitor: Visitor, socket: ClientSocket): SocketHandler {
    const { audience, ledger } = this;
    const { guest, hello } = visitor;
    if (!this.isOpen) throw new Refused(refusal("unavailable"));
    if (ledger.head.removed.includes(guest.id)) throw new Refused(refusal("removed"));
    if (!canFollow(hello, ledger.head)) throw new Refused(TOO_OLD);
    // A page may reconnect before its old socket is seen to be dead.
    const old = audience.find((other) => other.guest.id === guest.id && other.visitor.hello.page === hello.page);
    if (old) this.dismiss(old, null);
    // Spectators cannot keep a player out.
    const seated = seatOf(ledger.head, guest.id) !== null;
    if (audience.connections.size >= RELAY_LIMITS.connectionsInRoom + (seated ? 10 : 0))
      throw new Refused(refusal("roomFull"));

    const connection = new Connection(visitor, socket, this, this.services.now());
    audience.connections.add(connection);
    this.step((now) => {
      this.referee.admit(connection, now);
      ledger.whenCommitted(() => {
        this.messages.welcome(connection);
        this.quietUntil = audience.quietUntil;
      });
    });
    return connection;
  }

  receive(connection: Connection, frame: Frame): void {
    const isBatchOrPing = typeof frame !== "string";
    this.step((now) => this.messages.hear(connection, frame, now), isBatchOrPing);
  }

  leave(connection: Connection): void {
    this.step((now) => {
      this.audience.remove(connection);
      this.keptUntil = now + RELAY_LIMITS.idleMs;
      this.referee.checkOn(connection.guest, now);
    });
  }

  /** Lists a guest who has no socket yet, and makes their request if there is one. */
  async requestFor(guest: Guest, request: Request | null): Promise<Refusal | null> {
    let answer: Refusal | null = null;
    this.step((now) => {
      this.keptUntil = now + RELAY_LIMITS.idleMs;
      answer = this.referee.request(guest, null, request, now);
      this.referee.checkOn(guest, now);
    });
    await this.settled();
    return answer;
  }

  /** For a table. An order that changes nothing does not even wake it. */
  async direct(order: TableOrder): Promise<TableReport> {
    const now = this.services.now();
    this.keptUntil = now + RELAY_LIMITS.idleMs;
    const events = order.revision < this.revision ? [] : ordering(this.ledger.head, order, now);
    this.revision = Math.max(this.revision, order.revision);
    if (events.length > 0) this.step(() => this.referee.log(events, now));
    await this.settled();
    return tableReportOf(this.state);
  }

  tick(tickAt: number): boolean {
    const { outages } = this.referee;
    outages.watch(tickAt, this.ledger.committingSince);
    const isAwake = tickAt >= this.restsUntil || this.isTense || outages.hasNews;
    if (isAwake) this.step((now) => this.lookAround(now));
    else if (tickAt >= this.quietUntil) this.step((now) => this.speak(now), true);
    return isAwake;
  }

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

  async close(): Promise<void> {
    const settled = this.settled();
    this.isOpen = false;
    try {
      await settled;
      await this.recorder.file(this.ledger.committed.position);
      if (this.recorder.isFiled) await this.ledger.compact();
    } catch {
      // The failed commit has been reported, and acknowledged nothing.
    }
    this.end(null);
  }

  /** Every way in goes through here, so that a fault in one room ends at that room. */
  private step(work: (now: number) => void, mayRestOn = false): void {
    if (!this.isOpen) return;
    if (!mayRestOn) this.restsUntil = 0;
    try {
      work(this.services.now());
      this.ledger.commit();
    } catch (error) {
      this.fail(error);
    }
  }

  private lookAround(now: number): void {
    const { ledger, recorder, referee } = this;
    referee.tick(now);
    this.speak(now);
    ledger.backfillBuffer.collect(now);
    recorder.file(ledger.committed.position);
    this.announceReplay(now);
    if (ledger.isOverdue && recorder.isFiled) void ledger.compact();
    const wakeAt = Math.min(now + RELAY_LIMITS.restMs, ledger.backfillBuffer.collectAt);
    this.restsUntil = recorder.isFiled && referee.isCalmUntil(wakeAt) ? wakeAt : 0;
  }

  private speak(now: number): void {
    this.audience.tick(now);
    this.quietUntil = this.audience.quietUntil;
  }

  private tell(entries: readonly Entry[]): void {
    const onlyBatches = entries.every((entry) => entry.type === "batch");
    if (!onlyBatches && entries.some((entry) => entry.type === "configured"))
      this.dismissEach(({ visitor }) => !canFollow(visitor.hello, this.state), TOO_OLD);
    this.audience.tellPlayers(entries, this.services.now());
    const round = liveRound(this.ledger.committed);
    this.isTense = round !== null && isTense(round);
    if (this.audience.hasSpectators) this.quietUntil = 0;
    if (onlyBatches) return;
    this.restsUntil = 0;
    for (const entry of entries) {
      if (entry.type === "removed") this.dismissEach(({ guest }) => guest.id === entry.member, refusal("removed"));
    }
    this.recorder.file(this.ledger.committed.position);
    if (this.isOpen) this.listener.changed();
  }

  /** Also on each tick, as a round may have been filed just before the room was last closed. */
  private announceReplay(now: number): void {
    const { round } = this.ledger.head;
    if (round?.result && !round.replayStored && this.recorder.isFiled)
      this.referee.log([{ type: "replayStored" }], now);
  }

  private dismiss(connection: Connection, why: Refusal | null): void {
    this.audience.remove(connection);
    if (why) connection.send({ type: "refusal", refusal: why });
    connection.socket.close();
  }

  private dismissEach(test: (connection: Connection) => boolean, why: Refusal | null): void {
    for (const connection of [...this.audience.connections].filter(test)) this.dismiss(connection, why);
  }

  /** Clients reconnect and resend, and the room is rebuilt from its log: the same path as after a crash. */
  private fail(error: unknown): void {
    this.report(error);
    this.end(refusal("unavailable"));
  }

  private end(why: Refusal | null): void {
    this.isOpen = false;
    this.ledger.abandon();
    this.dismissEach(() => true, why);
    for (const reject of this.awaitingCommit) reject(new Refused(refusal("unavailable")));
    this.listener.ended();
  }

  private report(error: unknown): void {
    this.services.report(error, this.ledger.committed.code);
  }
}
