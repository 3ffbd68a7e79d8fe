import { isDeepStrictEqual } from "node:util";
import type { RoomView } from "@shadowdrop/client";
import { relayTime, remainingAt } from "@shadowdrop/clock";
import {
  decodeClientMessage,
  decodeEntries,
  decodeRelayMessage,
  type Entry,
  type Frame,
  type Hello,
  lastActionId,
  type Pong,
  type Refusal,
  type RoomEvent,
  type RoomState,
} from "@shadowdrop/protocol";
import type { Chunk } from "@shadowdrop/relay";
import { checkEvent } from "./events";
import { FairPlay } from "./fair-play";
import { History } from "./history";
import { Moves } from "./moves";
import { OnceOnly } from "./once-only";
import { Punctuality } from "./punctuality";
import type { SeenPage, SeenWire, SeenWorld } from "./seen";
import type { TournamentWitness } from "./tournament-witness";

/** Enough of a room to tell cheaply, at every step, that two copies have parted. The audit compares all of it. */
function agree(a: RoomState, b: RoomState): boolean {
  const sameBoard = (seat: 0 | 1): boolean => {
    const [one, other] = [a.round?.play.boards[seat], b.round?.play.boards[seat]];
    return one?.timeMs === other?.timeMs && one?.score === other?.score && one?.piece?.x === other?.piece?.x;
  };
  const sameResult =
    a.round?.result?.winner === b.round?.result?.winner && a.round?.result?.reason === b.round?.result?.reason;
  const sameAnchor = a.clock.countdown?.at === b.clock.countdown?.at;
  return sameBoard(0) && sameBoard(1) && sameResult && sameAnchor && a.log.at(-1)?.id === b.log.at(-1)?.id;
}

function sameEntry(a: Entry, b: Entry | undefined): boolean {
  if (a.type !== "batch") return a.type === b?.type && a.at === b.at;
  return b?.type === "batch" && a.seat === b.seat && a.actions.every((action, index) => action === b.actions[index]);
}

/** Sees every write, every frame and every view, and checks each as it happens. */
export class Witness {
  readonly moves: Moves;
  readonly punctuality: Punctuality;
  /** Sockets that do not run the production client, and so may well be refused. */
  readonly rogues = new WeakSet<SeenWire>();
  readonly hellos = new WeakMap<SeenWire, Hello>();
  tournament: TournamentWitness | null = null;
  onStored: ((event: RoomEvent) => void) | null = null;
  private readonly onceOnly: OnceOnly;
  private readonly histories = new Map<string, History>();
  private readonly fairPlay = new Map<string, FairPlay>();

  constructor(private readonly world: SeenWorld) {
    this.moves = new Moves(world, (code) => this.historyOf(code));
    this.punctuality = new Punctuality(world);
    this.onceOnly = new OnceOnly(world);
  }

  historyOf(code: string): History {
    const history = this.histories.get(code);
    if (!history) throw new Error(`Room ${code} was never stored`);
    return history;
  }

  created(room: RoomState): void {
    const history = new History(room);
    this.histories.set(room.code, history);
    this.fairPlay.set(room.code, new FairPlay(this.world, history));
  }

  loaded(code: string): void {
    this.world.excuse(this.world.now);
    this.fairPlay.get(code)?.loaded();
  }

  stored(code: string, { first, last, bytes }: Chunk): void {
    const { world } = this;
    const history = this.historyOf(code);
    const entries = decodeEntries(bytes);
    if (first !== history.room.position + 1 || last !== first + entries.length - 1) {
      world.violate("One log", `${entries.length} entries came as ${first}–${last} after ${history.room.position}`);
      return;
    }
    for (const entry of entries) {
      const before = history.room;
      history.add(entry);
      if (world.trace) world.note(`log ${history.room.position} ${JSON.stringify(entry)}`);
      if (entry.type === "batch") continue;
      checkEvent(world, entry, before, history.room);
      this.punctuality.check(entry, before);
      this.onceOnly.stored(entry);
      this.fairPlay.get(code)?.stored(entry, before);
      this.onStored?.(entry);
    }
  }

  filedAgain(first: object, again: object): void {
    this.world.count("filedAgain");
    if (!isDeepStrictEqual(first, again)) this.world.violate("Archived once", "a round was filed in two versions");
  }

  showed(code: string, position: number): void {
    const stored = this.historyOf(code).room.position;
    if (position > stored) this.world.violate("Commit, then tell", `${position} was told with ${stored} stored`);
  }

  opened(page: SeenPage): void {
    page.session.onRequest((news) => this.onceOnly.told(page.device.guest.id, news));
    let seen: RoomState | null = null;
    page.session.subscribe(({ room }: RoomView) => {
      if (!room || room === seen) return;
      const truth = this.historyOf(page.code).states[room.position];
      const who = page.device.guest.name;
      if (room.position < (seen?.position ?? 0)) this.world.violate("One room", `${who} went back to ${room.position}`);
      if (!truth || !agree(room, truth)) this.world.violate("One room", `${who} differs at ${room.position}`);
      seen = room;
    });
  }

  sent(wire: SeenWire, frame: Frame): void {
    const { world } = this;
    const message = decodeClientMessage(frame);
    if (world.trace) world.note(`${wire.device.guest.name} sends ${JSON.stringify(message)}`);
    if (message.type === "hello") this.hellos.set(wire, message);
    if (message.type === "request") this.fairPlay.get(wire.code)?.asked(wire.device.guest.id, message.request);
    if (message.type !== "batch") return;
    const { round, seats } = this.historyOf(wire.code).room;
    const board = round?.play.boards[seats[0]?.member === wire.device.guest.id ? 0 : 1];
    if (board && round.number === message.round && message.prevActionId < lastActionId(board)) {
      world.count("duplicateBatch");
    }
  }

  told(wire: SeenWire, frame: Frame): void {
    const { world } = this;
    const message = decodeRelayMessage(frame);
    const history = this.historyOf(wire.code);
    if (world.trace) {
      const brief = message.type === "entries" ? `${message.first}+${message.entries.length}` : JSON.stringify(message);
      world.note(`${wire.device.guest.name} is told ${brief.slice(0, 160)}`);
    }
    if (message.type === "entries") {
      const { first, entries } = message;
      this.showed(wire.code, first + entries.length - 1);
      if (entries.length > 0 && first - 1 === this.hellos.get(wire)?.position) world.count("backfill");
      if (!entries.every((entry, index) => sameEntry(entry, history.entries[first - 1 + index]))) {
        world.violate("One log", `the entries told from ${first} are not those stored`);
      }
    } else if (message.type === "snapshot") {
      this.showed(wire.code, message.room.position);
      if (this.hellos.get(wire)?.position !== null) world.count("snapshotFallback");
    } else if (message.type === "pong") this.checkReading(message, history);
    else if (message.type === "refusal" && !this.rogues.has(wire)) this.checkRefusal(wire, message.refusal);
  }

  private checkReading({ clock, now }: Pong, history: History): void {
    if (!clock) return;
    const countdown = history.states[clock.revision]?.clock.countdown;
    if (!countdown || clock.remainingMs !== remainingAt(countdown, relayTime(now))) {
      this.world.violate("One anchor", `a reply reads ${clock.remainingMs}, which the stored clock does not`);
    }
  }

  private checkRefusal({ device }: SeenWire, { code }: Refusal): void {
    if (code === "unavailable" || code === "removed") return;
    if (code === "notInControl" && device.pagesOpened > 1) this.world.count("fencedTab");
    else this.world.violate("No honest refusal", `${device.guest.name} was refused with ${code}`);
  }
}
