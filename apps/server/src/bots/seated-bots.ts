import { isBotLevel } from "@shadowdrop/bot";
import { liveRound, type Member, type Request, type RoomState, refusal, seatOf } from "@shadowdrop/protocol";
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

/** The seated bot, if it has a round to finish or someone to play. */
function wantedBot(room: RoomState): Member | null {
  const bot = room.members.find(({ id, botLevel }) => botLevel !== null && seatOf(room, id) !== null);
  if (!bot) return null;
  const hasCompany = room.members.some(({ botLevel, absentSince }) => botLevel === null && absentSince === null);
  return hasCompany || liveRound(room) ? bot : null;
}

/** Plays the bots that hosts have seated in this process's rooms. Each is an ordinary client behind an ordinary gate. */
export class SeatedBots {
  /** By room, as is `waiting`, which is in order of asking. */
  private readonly playing = new Map<string, Member>();
  private readonly waiting = new Map<string, Member>();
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
    const bot = room && wantedBot(room);
    if (this.closed || bot?.id === (this.playing.get(code) ?? this.waiting.get(code))?.id) return;
    this.waiting.delete(code);
    if (this.playing.delete(code)) this.thread.order({ code, level: null });
    if (bot) this.waiting.set(code, bot);
    this.startWaiting();
    if (bot && this.waiting.has(code)) this.explainWait(code, bot);
  }

  private startWaiting(): void {
    for (const [code, bot] of this.waiting) {
      if (this.playing.size >= RELAY_LIMITS.bots) return;
      this.waiting.delete(code);
      this.playing.set(code, bot);
      if (isBotLevel(bot.botLevel)) this.thread.order({ code, level: bot.botLevel });
    }
  }

  private explainWait(code: string, { id, name }: Member): void {
    this.logger.warn(
      { room: code, most: RELAY_LIMITS.bots },
      "A bot has to wait, as the most that can play at once are playing",
    );
    // Later, because the room is in the middle of a commit.
    queueMicrotask(() => {
      const room = this.backend.relay.running.get(code);
      for (const request of WHILE_WAITING)
        room?.requestFor({ id, name }, request).catch((error) => this.report(error, code));
    });
  }

  private admit({ code, port }: BotSocket): void {
    const gate = new Gate({
      socket: socketOver(port),
      now: this.backend.now,
      rooms: { connect: (_, visitor, socket) => this.enter(code, visitor, socket) },
      identify: async () => {
        const bot = this.playing.get(code);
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
