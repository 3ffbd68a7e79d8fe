import { isBotLevel } from "@shadowdrop/bot";
import { SEATS } from "@shadowdrop/engine";
import {
  isTableOver,
  liveRound,
  type Member,
  playerAt,
  type Request,
  type RoomState,
  refusal,
  seatOf,
} from "@shadowdrop/protocol";
import { type ClientSocket, Gate, RELAY_LIMITS, Refused, type SocketHandler, type Visitor } from "@shadowdrop/relay";
import type { Logger } from "pino";
import type { Backend } from "../backend/backend";
import { BotThread } from "./bot-thread";
import { type BotSocket, socketOver } from "./messages";

/** It may still be ready from before, and no round must start without it. */
const WHILE_WAITING: readonly Request[] = [
  { type: "ready", ready: false },
  { type: "say", text: "This server is running as many bots as it can. I will get ready when another has finished." },
];

/** The seated bots, if they have a round to finish or someone to play. */
function wantedBots(room: RoomState): Member[] {
  const { table, members } = room;
  const bots = members.filter(({ id, botLevel }) => botLevel !== null && seatOf(room, id) !== null);
  if (bots.length === 0 || liveRound(room)) return bots;
  if (table)
    return !isTableOver(table) && SEATS.every((seat) => playerAt(room, seat)?.absentSince === null) ? bots : [];
  return members.some(({ botLevel, absentSince }) => botLevel === null && absentSince === null) ? bots : [];
}

function idsOf(bots: readonly Member[] = []): string {
  return bots.map(({ id }) => id).join();
}

/** Plays the bots that are seated in this process's rooms. Each is an ordinary client behind an ordinary gate. */
export class SeatedBots {
  /** By room, as is `waiting`, which is in order of asking. */
  private readonly playing = new Map<string, Member[]>();
  private readonly waiting = new Map<string, Member[]>();
  private readonly thread: BotThread;
  private closed = false;

  constructor(
    private readonly backend: Pick<Backend, "relay" | "now">,
    built: string,
    private readonly logger: Logger,
  ) {
    this.thread = new BotThread(`${built}/bot-worker.js`, {
      connected: (socket) => this.admit(socket),
      failed: (error) => logger.error({ err: error }, "The bots' thread failed, and will be started again"),
    });
    backend.relay.watch((code, room) => this.follow(code, room));
    for (const [code, room] of backend.relay.running) this.follow(code, room.state);
  }

  close(): Promise<void> {
    this.closed = true;
    return this.thread.close();
  }

  private follow(code: string, room: RoomState | null): void {
    const bots = room ? wantedBots(room) : [];
    if (this.closed || idsOf(bots) === idsOf(this.playing.get(code) ?? this.waiting.get(code))) return;
    this.waiting.delete(code);
    this.stop(code);
    if (bots.length > 0) this.waiting.set(code, bots);
    this.startWaiting();
    if (this.waiting.has(code)) this.explainWait(code, bots);
  }

  private stop(code: string): void {
    for (const { id } of this.playing.get(code) ?? []) this.thread.order({ code, id, level: null });
    this.playing.delete(code);
  }

  /** The two bots of a table start together, or each could hold a place that the other needs. */
  private startWaiting(): void {
    for (const [code, bots] of this.waiting) {
      if (!this.hasPlaceFor(bots)) continue;
      this.waiting.delete(code);
      this.playing.set(code, bots);
      for (const { id, botLevel } of bots) if (isBotLevel(botLevel)) this.thread.order({ code, id, level: botLevel });
    }
  }

  private hasPlaceFor(bots: readonly Member[]): boolean {
    const rooms = [...this.playing.values(), bots];
    const pairs = rooms.filter(({ length }) => length === 2).length;
    return rooms.length + pairs <= RELAY_LIMITS.bots && pairs <= RELAY_LIMITS.botTables;
  }

  private explainWait(code: string, bots: readonly Member[]): void {
    // Bots that wait for each other keep no person waiting, and a rehearsal may have hundreds.
    this.logger[bots.length > 1 ? "debug" : "warn"](
      { room: code, most: RELAY_LIMITS.bots },
      "A bot has to wait, as the most that can play at once are playing",
    );
    // Later, because the room is in the middle of a commit.
    queueMicrotask(() => {
      const room = this.backend.relay.running.get(code);
      for (const { id, name } of bots)
        for (const request of WHILE_WAITING)
          room?.requestFor({ id, name }, request).catch((error) => this.report(error, code));
    });
  }

  private admit({ code, id, port }: BotSocket): void {
    const gate = new Gate({
      socket: socketOver(port),
      now: this.backend.now,
      rooms: { connect: (_, visitor, socket) => this.enter(code, visitor, socket) },
      identify: async () => {
        const bot = this.playing.get(code)?.find((each) => each.id === id);
        if (!bot) throw new Refused(refusal("unavailable"));
        return { code, guest: { id: bot.id, name: bot.name } };
      },
      report: (error) => this.report(error, code),
    });
    port.on("message", (frame) => gate.receive(frame)).on("close", () => gate.closed());
  }

  /** Not by `relay.connect`, which would load a room that has just left memory. */
  private async enter(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    const room = this.backend.relay.running.get(code);
    if (!room) throw new Refused(refusal("unavailable"));
    return room.connect({ ...visitor, isBot: true }, socket);
  }

  private report(error: unknown, room: string): void {
    if (!(error instanceof Refused)) this.logger.error({ err: error, room }, "A bot could not reach its room");
  }
}
