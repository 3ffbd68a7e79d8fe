import * as must from "@shadowdrop/checks";
import { ACTION_KINDS, type ActionKind, ATTACK_RULES, type Board, type InputKind, type Pair } from "@shadowdrop/engine";
import {
  type ClientMessage,
  clockPowerOf,
  decodeRelayMessage,
  type Entry,
  encodeClientMessage,
  type Frame,
  isFinal,
  LIMITS,
  type LoggedEvent,
  liveRound,
  PROTOCOL_VERSION,
  type Refusal,
  type RelayMessage,
  type Request,
  type RoomState,
  refusal,
  type Welcome,
} from "@shadowdrop/protocol";
import { Boards } from "./boards";
import { ClockFace } from "./clock-face";
import { Feed } from "./feed";
import { Heartbeat } from "./heartbeat";
import { Listeners } from "./listeners";
import { TabMemory } from "./memory";
import type { SessionOptions } from "./options";
import { patienceMs } from "./patience";
import { ReconnectingSocket } from "./reconnecting-socket";
import { type RequestNews, Requests } from "./requests";
import { type RoomView, sameView, viewOf } from "./view";

/** Long enough for a reconnect or a reload, and too short for the room to have moved on far. */
const REQUEST_WITHIN_MS = 15_000;
const BACKFILL_EVERY_MS = 1000;
/** Leaves the relay's allowance some room for drift since its last reply. */
const SEND_AHEAD_MS = LIMITS.aheadMs - 100;

/** The session receives by itself, and a `receive` with no attack would be illegal. */
function isInput(kind: ActionKind): boolean {
  return kind !== "receive" && ACTION_KINDS.includes(kind);
}

/** One guest's presence in one room. It has no timer and no socket of its own: call `advance` every few tens of ms. */
export class RoomSession {
  private readonly socket: ReconnectingSocket;
  private readonly feed: Feed;
  private readonly heartbeat: Heartbeat;
  private readonly clockFace: ClockFace;
  private readonly memory: TabMemory;
  private readonly boards: Boards;
  private readonly requests: Requests;
  private readonly viewListeners = new Listeners<RoomView>();
  private readonly eventListeners = new Listeners<LoggedEvent>();
  private readonly requestListeners = new Listeners<RequestNews>();
  private readonly actingListeners = new Listeners<number>();
  /** Events not yet told to listeners, which hear of them only once the view shows them. */
  private readonly news: LoggedEvent[] = [];
  private welcome: Welcome | null = null;
  /** Whether the current socket has been welcomed. */
  private live = false;
  private refusal: Refusal | null = null;
  private backfillAskedAt = Number.NEGATIVE_INFINITY;
  private current: RoomView;

  constructor(private readonly options: SessionOptions) {
    must.beFunction("options.connect", options.connect);
    must.beFunction("options.now", options.now);
    must.beFunction("options.random", options.random);
    must.beOneOf("typeof options.token", typeof (options.token ?? ""), ["string"]);
    const { snapshot, random, date } = options;
    const now = options.now();
    must.beFinite("what options.now() returns", now);
    this.memory = new TabMemory(options.memory, random);
    this.requests = new Requests({
      page: this.memory.controller.page,
      inherited: date ? this.memory.requests : [],
      date: date ?? options.now,
      keep: (requests) => this.memory.keepRequests(requests),
    });
    this.boards = new Boards(this.memory);
    this.feed = new Feed(snapshot?.room ?? null, (entry, before) => this.applied(entry, before));
    this.heartbeat = new Heartbeat((snapshot?.now ?? 0) - now);
    this.clockFace = new ClockFace((relay) => this.heartbeat.toLocal(relay), now);
    this.socket = new ReconnectingSocket(
      options.connect,
      { opened: () => this.greet(), received: (frame) => this.receive(frame), closed: () => this.disconnected() },
      random,
    );
    if (snapshot) this.clockFace.follow(snapshot.room.clock, now);
    this.current = this.viewAt(now);
  }

  get view(): RoomView {
    return this.current;
  }

  /** The requests that are neither done nor failed, oldest first. They include those from before a reload. */
  get pending(): readonly Request[] {
    return this.requests.pending;
  }

  /** Like the other subscriptions, returns the function that ends it. */
  subscribe(listener: (view: RoomView) => void): () => void {
    return this.viewListeners.add(listener);
  }

  /** Hears each event once, in order, unless a snapshot stood in for it. */
  onEvent(listener: (event: LoggedEvent) => void): () => void {
    return this.eventListeners.add(listener);
  }

  /** Hears of each request as it is made, and again when it is done or has failed, even if an earlier page made it. */
  onRequest(listener: (news: RequestNews) => void): () => void {
    return this.requestListeners.add(listener);
  }

  /** Called with the time just before the session ticks or receives, so that key repeats due by then go first. */
  beforeActing(listener: (now: number) => void): () => void {
    return this.actingListeners.add(listener);
  }

  relayTimeAt(now: number): number {
    return this.heartbeat.steadyTime(now);
  }

  /** Negative during the countdown, and null without a round. */
  roundTimeAt(now: number): number | null {
    must.beNumber("now", now);
    const round = this.feed.room?.round;
    return round ? Math.floor(this.relayTimeAt(now) - round.startsAt) : null;
  }

  /** By seat: the own board as of now, and any other a little behind. Null without a round. */
  boardsAt(now: number): Pair<Board> | null {
    must.beNumber("now", now);
    const round = this.feed.room?.round;
    return round ? this.boards.at(round, this.roundTimeAt(now) ?? 0) : null;
  }

  /** Plays an input on the own board at once, connected or not. Returns whether it changed anything. */
  input(kind: InputKind, at: number = this.options.now()): boolean {
    must.be("kind", kind, isInput, "one of ACTION_KINDS, other than receive");
    must.beNumber("at", at);
    const { ownActions } = this.boards;
    const now = this.options.now();
    const roundMs = this.roundTimeAt(Math.min(at, now)) ?? -1;
    if (!ownActions || roundMs < 0 || !ownActions.input(kind, roundMs, now)) return false;
    this.sendActions(now);
    return true;
  }

  /**
   * Resolves to null once the view shows the effect, or to the refusal. Never rejects. The request is carried out at
   * most once, whatever befalls the connection, and is given up after `withinMs`.
   */
  request(
    request: Request,
    { withinMs = REQUEST_WITHIN_MS }: { readonly withinMs?: number } = {},
  ): Promise<Refusal | null> {
    must.beNumber("withinMs", withinMs);
    const checked = this.socket.is === "ended" ? refusal("connectionLost") : this.requests.check(request);
    if ("code" in checked) {
      this.requests.news.push({ is: "failed", request, refusal: checked });
      this.advance();
      return Promise.resolve(checked);
    }
    const { room, guest } = this.current;
    const isProposal = room && guest && clockPowerOf(room, guest.id) === "proposes";
    const isShown = checked.type === "clock" && !isProposal && this.live;
    const answered = isShown ? this.clockFace.guess(checked.command, this.options.now()) : null;
    return new Promise((resolve) => {
      this.requests.add(checked, withinMs, (why) => {
        answered?.();
        resolve(why);
      });
      this.advance();
    });
  }

  /** Call when the device may have slept or the network come back. */
  wake(): void {
    this.heartbeat.hurry();
    this.socket.forgiveFailures();
    this.advance();
  }

  /** Sends any actions that were waiting for their batch, and closes for good. The seat is kept, and so are pending requests, in `memory`. */
  close(): void {
    this.boards.ownActions?.resend(Number.NEGATIVE_INFINITY);
    this.sendActions(this.options.now());
    this.requests.bequeath();
    this.socket.end();
  }

  /** Does whatever is due. Every message calls it too, so a tab whose timers are throttled stays on time. */
  advance(): void {
    const now = this.options.now();
    this.followRoom(now);
    this.play(now);
    this.maintainSocket(now);
    const view = this.viewAt(now);
    if (!sameView(view, this.current)) {
      this.current = view;
      this.viewListeners.tell(view);
    }
    for (let event = this.news.shift(); event; event = this.news.shift()) this.eventListeners.tell(event);
    const { news } = this.requests;
    for (let each = news.shift(); each; each = news.shift()) this.requestListeners.tell(each);
  }

  private followRoom(now: number): void {
    const { room } = this.feed;
    this.clockFace.doubt(this.live, now);
    if (!room) return;
    if (this.current.guest) this.requests.follow(room, this.current.guest.id);
    // A change is converted to local time once, so it waits for a reply on this socket. Before any, a page's stamp serves.
    const { isSynced, isCurrent } = this.heartbeat;
    if (isSynced ? isCurrent : this.options.snapshot) this.clockFace.follow(room.clock, now);
    const { seat, control } = this.viewAt(now);
    this.boards.follow(room, control === "here" ? seat : null, isCurrent, now);
  }

  private play(now: number): void {
    const roundMs = this.roundTimeAt(now) ?? -1;
    if (!this.boards.ownActions || roundMs < 0) return;
    this.actingListeners.tell(now);
    this.boards.ownActions?.keepUp(roundMs, now);
    this.sendActions(now);
  }

  private sendActions(now: number): void {
    const { ownActions } = this.boards;
    const round = this.feed.room?.round;
    if (!ownActions || !round) return;
    if (this.options.memory) this.memory.keep(ownActions.outstanding);
    if (!this.live) return;
    const latestMs = this.heartbeat.provedTime(now) - round.startsAt + SEND_AHEAD_MS;
    for (const batch of ownActions.takeBatches(latestMs, now)) this.send({ type: "batch", ...batch });
  }

  private maintainSocket(now: number): void {
    const { socket, heartbeat, feed } = this;
    const inRound = feed.room !== null && liveRound(feed.room) !== null;
    this.requests.expire();
    const { seat, guest } = this.current;
    // Whoever is cut off cannot know that no round has started, or that their turn has not come.
    const hasPlace = seat !== null || (feed.room?.queue.includes(guest?.id ?? "") ?? false);
    // Nor can a page that has heard nothing yet know that it has no seat.
    if (socket.is === "down") socket.retry(now, inRound || hasPlace || !(feed.room || this.refusal));
    if (socket.is === "down" || socket.is === "ended") return;

    const waitingSince = this.live
      ? Math.min(heartbeat.waitingSince ?? now, this.boards.ownActions?.waitingSince ?? now)
      : socket.triedAt;
    const stakes = { hasPlace, inRound, welcomed: !!this.welcome, timeouts: socket.timeouts };
    if (now - waitingSince > patienceMs(stakes)) {
      socket.timeOut();
      return;
    }
    const ping = socket.is === "open" ? heartbeat.takePing(now) : null;
    if (ping !== null) this.send({ type: "ping", id: ping });
    if (!this.live) return;
    this.requests.sendAll({
      keepsReceipts: this.welcome?.keepsReceipts ?? false,
      position: feed.room?.position ?? 0,
      relayNow: heartbeat.provedTime(now),
      send: (message) => this.send(message),
    });
    if (feed.room && feed.hasGap && now - this.backfillAskedAt >= BACKFILL_EVERY_MS) {
      this.backfillAskedAt = now;
      this.send({ type: "backfill", position: feed.room.position });
    }
  }

  private send(message: ClientMessage): void {
    this.socket.send(encodeClientMessage(message));
  }

  private greet(): void {
    this.send({
      type: "hello",
      version: PROTOCOL_VERSION,
      ...this.memory.controller,
      loads: this.memory.loads,
      token: this.options.token,
      watchOnly: this.options.watchOnly,
      attacks: ATTACK_RULES,
      position: this.feed.room?.position ?? null,
      instance: this.welcome?.instance,
      fresh: this.welcome === null,
    });
    this.heartbeat.reconnected();
    this.advance();
  }

  private disconnected(): void {
    this.live = false;
    this.requests.connectionLost(this.socket.is === "ended");
    this.advance();
  }

  private receive(frame: Frame): void {
    this.hear(decodeRelayMessage(frame), this.options.now());
    this.advance();
  }

  private hear(message: RelayMessage, now: number): void {
    switch (message.type) {
      case "entries":
        this.feed.add(message.first, message.entries);
        break;
      case "snapshot":
        this.boards.forgetDelayed();
        this.feed.adopt(message.room);
        break;
      case "welcome":
        this.welcome = message;
        this.live = true;
        this.refusal = null;
        this.heartbeat.intervalMs = message.heartbeatMs;
        this.socket.forgiveFailures();
        this.boards.ownActions?.resend(now);
        break;
      case "pong":
        // The connection has outlived its last refusal, which so explains no later reconnect.
        if (this.live) this.refusal = null;
        if (!this.heartbeat.heard(message, now, this.boards.ownActions !== null && (this.roundTimeAt(now) ?? -1) >= 0))
          break;
        this.followRoom(now);
        this.clockFace.heard(message, now);
        break;
      case "reply":
        this.requests.settle(message.id, message.refusal);
        break;
      case "refusal":
        this.refusal = message.refusal;
        if (isFinal(message.refusal)) this.socket.end();
        else this.boards.ownActions?.turnedBack(now);
    }
  }

  private applied(entry: Entry, before: RoomState): void {
    if (entry.type !== "batch") this.news.push(entry);
    else if (before.round) this.boards.heard(entry, before.round, this.roundTimeAt(this.options.now()) ?? 0);
  }

  private viewAt(now: number): RoomView {
    const { feed, welcome, live, refusal, heartbeat, options } = this;
    return viewOf({
      room: feed.room,
      guest: welcome?.guest ?? options.snapshot?.guest ?? null,
      page: options.watchOnly ? null : this.memory.controller.page,
      welcome: heartbeat.isSynced ? welcome : null,
      socket: this.socket.is === "ended" ? "ended" : live ? "up" : "down",
      refusal,
      relayNow: this.relayTimeAt(now),
      pingMs: heartbeat.roundTripMs,
      clock: this.clockFace.display,
    });
  }
}
