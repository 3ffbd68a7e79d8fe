import * as must from "@shadowdrop/checks";
import type { CountdownDisplay } from "@shadowdrop/clock";
import {
  decodeRelayMessage,
  encodeClientMessage,
  type Frame,
  type Guest,
  isFinal,
  PROTOCOL_VERSION,
  type Refusal,
  type StageReports,
  type TournamentMessage,
  type Welcome,
} from "@shadowdrop/protocol";
import {
  clockOf,
  isOrganiser,
  publicTournament,
  reduceTournament,
  type TournamentRequest,
  type TournamentState,
} from "@shadowdrop/tournament";
import { ClockFace } from "./clock-face";
import { Heartbeat } from "./heartbeat";
import { Listeners } from "./listeners";
import type { SessionOptions } from "./options";
import { ReconnectingSocket } from "./reconnecting-socket";

/** For a welcome or a pong. It doubles with each socket that was silent, since a large tournament is slow to arrive. */
const PATIENCE_MS = 5000;
/** How long a granted request waits for its effect to arrive, if the socket is down. */
const EFFECT_WITHIN_MS = 3000;

/** Why a request failed: a `TournamentRefusal`, or a fault on the way to the tournament. */
export interface RequestFailure {
  readonly code: string;
  readonly message: string;
  readonly values?: object;
}

/** A session takes its transport, time and chance from here, so that a test can run it without a network. */
export interface TournamentSessionOptions
  extends Pick<SessionOptions, "connect" | "now" | "random" | "token" | "watchOnly"> {
  /** Carries a request to the server. It never rejects. */
  post(request: TournamentRequest): Promise<{ readonly position: number } | RequestFailure>;
  /** The tournament as a page was rendered with it: only what happened since is then fetched. */
  readonly snapshot?: { readonly tournament: TournamentState; readonly guest: Guest | null; readonly now: number };
}

/** What a screen draws. It is a new object whenever anything in it has changed. */
export interface TournamentView {
  readonly tournament: TournamentState | null;
  readonly guest: Guest | null;
  /** Of the latest stage, by table number. A table has none until its room exists, and keeps its last. */
  readonly reports: StageReports["tables"];
  /** The latest stage's, on the session's own `now`. Null if it has no time. */
  readonly clock: CountdownDisplay | null;
  readonly connection: "connecting" | "live" | "reconnecting" | "closed";
  /** Why the last socket was turned away, if it was. */
  readonly refusal: Refusal | null;
  /** Names the web app that the server has. */
  readonly build: string | null;
}

const NO_REPORTS: StageReports = { stage: 0, tables: {} };

/** One guest following one tournament. It has no timer and no socket of its own: call `advance` every few tens of ms. */
export class TournamentSession {
  private readonly socket: ReconnectingSocket;
  private readonly heartbeat: Heartbeat;
  private readonly clockFace: ClockFace;
  private readonly listeners = new Listeners<TournamentView>();
  private readonly awaitingEffect = new Set<{ readonly position: number; readonly until: number; done(): void }>();
  private tournament: TournamentState | null;
  private reports = NO_REPORTS;
  private welcome: Welcome | null = null;
  private isLive = false;
  private refusal: Refusal | null = null;
  private current: TournamentView;

  constructor(private readonly options: TournamentSessionOptions) {
    must.beFunction("options.connect", options.connect);
    must.beFunction("options.now", options.now);
    must.beFunction("options.random", options.random);
    must.beOneOf("typeof options.token", typeof (options.token ?? ""), ["string"]);
    const { snapshot, connect, random } = options;
    const now = options.now();
    must.beFinite("what options.now() returns", now);
    this.tournament = snapshot?.tournament ?? null;
    this.heartbeat = new Heartbeat((snapshot?.now ?? 0) - now);
    this.clockFace = new ClockFace((relay) => this.heartbeat.toLocal(relay), now);
    const listener = {
      opened: () => this.greet(),
      received: (frame: Frame) => this.receive(frame),
      closed: () => this.disconnected(),
    };
    this.socket = new ReconnectingSocket(connect, listener, random);
    this.followClock(now);
    this.current = this.freshView();
  }

  get view(): TournamentView {
    return this.current;
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (view: TournamentView) => void): () => void {
    return this.listeners.add(listener);
  }

  relayTimeAt(now: number): number {
    return this.heartbeat.steadyTime(now);
  }

  /** Resolves to null once the view shows the effect, or to why not. Never rejects. Asking again is always safe. */
  async request(request: TournamentRequest): Promise<RequestFailure | null> {
    const answer = await this.options.post(request);
    if ("code" in answer) return answer;
    await new Promise<void>((done) => {
      this.awaitingEffect.add({ position: answer.position, until: this.options.now() + EFFECT_WITHIN_MS, done });
      this.advance();
    });
    return null;
  }

  /** Call when the device may have slept or the network come back. */
  wake(): void {
    this.heartbeat.hurry();
    this.socket.forgiveFailures();
    this.advance();
  }

  close(): void {
    this.socket.end();
  }

  /** Does whatever is due. Every message calls it too. */
  advance(): void {
    const now = this.options.now();
    this.followClock(now);
    this.maintainSocket(now);
    const view = this.freshView();
    if ((Object.keys(view) as (keyof TournamentView)[]).some((field) => view[field] !== this.current[field])) {
      this.current = view;
      this.listeners.tell(view);
    }
    for (const effect of this.awaitingEffect) {
      const isOver =
        (this.tournament?.position ?? -1) >= effect.position || now >= effect.until || view.connection === "closed";
      if (isOver && this.awaitingEffect.delete(effect)) effect.done();
    }
  }

  private followClock(now: number): void {
    const stage = this.tournament?.stages.at(-1);
    const { isSynced, isCurrent } = this.heartbeat;
    // A change is converted to local time once, so it waits for a reply on this socket. Before any, a page's stamp serves.
    if (stage && (isSynced ? isCurrent : this.options.snapshot))
      this.clockFace.follow({ countdown: clockOf(stage), revision: stage.clockRevision, calledAt: null }, now);
  }

  private maintainSocket(now: number): void {
    const { socket, heartbeat } = this;
    socket.retry(now, false);
    if (socket.is === "down" || socket.is === "ended") return;
    const waitingSince = this.isLive ? (heartbeat.waitingSince ?? now) : socket.triedAt;
    if (now - waitingSince > PATIENCE_MS * 2 ** Math.min(socket.timeouts, 3)) socket.timeOut();
    const id = this.isLive ? heartbeat.takePing(now) : null;
    if (id !== null) socket.send(encodeClientMessage({ type: "ping", id }));
  }

  private greet(): void {
    const { tournament, welcome, options } = this;
    const { token, watchOnly } = options;
    const whose = { tab: "tournament", page: "tournament", token, watchOnly, fresh: welcome === null };
    const held = { position: tournament?.position ?? null, instance: welcome?.instance };
    this.socket.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, ...whose, ...held }));
    this.heartbeat.reconnected();
  }

  private disconnected(): void {
    this.isLive = false;
    this.advance();
  }

  private receive(frame: Frame): void {
    this.hear(decodeRelayMessage(frame) as TournamentMessage, this.options.now());
    this.advance();
  }

  private hear(message: TournamentMessage, now: number): void {
    switch (message.type) {
      case "tournament":
        this.tournament = message.tournament;
        this.reports = message.reports;
        break;
      case "news": {
        const { stage, tables } = message.reports;
        this.tournament &&= message.entries.reduce(reduceTournament, this.tournament);
        if (Object.keys(tables).length > 0)
          this.reports = { stage, tables: { ...(stage === this.reports.stage && this.reports.tables), ...tables } };
        break;
      }
      case "welcome":
        // The role may have been taken away while there was no socket to say so.
        if (this.tournament?.secrets && !isOrganiser(this.tournament, message.guest.id))
          this.tournament = publicTournament(this.tournament);
        this.welcome = message;
        this.isLive = true;
        this.refusal = null;
        this.heartbeat.intervalMs = message.heartbeatMs;
        this.socket.forgiveFailures();
        break;
      case "pong":
        if (!this.heartbeat.heard(message, now, false)) break;
        this.followClock(now);
        this.clockFace.heard(message, now);
        break;
      case "refusal":
        this.refusal = message.refusal;
        if (isFinal(message.refusal)) this.socket.end();
    }
  }

  private freshView(): TournamentView {
    const { tournament, welcome, reports, refusal, options } = this;
    const isUp = this.isLive && this.heartbeat.isSynced;
    const isTimed = tournament?.stages.at(-1)?.clock && (this.heartbeat.isSynced || options.snapshot);
    return {
      tournament,
      guest: welcome?.guest ?? options.snapshot?.guest ?? null,
      reports: (reports.stage === tournament?.stages.length ? reports : NO_REPORTS).tables,
      clock: isTimed ? this.clockFace.display : null,
      connection:
        this.socket.is === "ended" ? "closed" : isUp ? "live" : this.heartbeat.isSynced ? "reconnecting" : "connecting",
      refusal,
      build: welcome?.build ?? null,
    };
  }
}
