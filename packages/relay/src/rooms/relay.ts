import {
  createRoomState,
  type Guest,
  isGone,
  playerAt,
  type RoomState,
  type RoomSummary,
  randomRoomCode,
  refusal,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { Refused } from "../refused";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import { Lobby, summaryOf } from "./lobby";
import { Room } from "./room";
import type { NewRoom, Rooms } from "./rooms";
import type { Services } from "./services";

/** Hears of each room that is loaded or changes, and with null of each that leaves memory. */
type RoomWatcher = (code: string, room: RoomState | null) => void;

export interface Seating {
  readonly code: string;
  readonly isPaired: boolean;
}

/** The rooms that this process runs: loaded when wanted, ticked while in memory, and let go when idle. */
export class Relay implements Rooms {
  readonly rooms = new Map<string, Room>();
  /** A load or a close that is under way. Nothing else happens to that code until it is over. */
  private readonly busy = new Map<string, Promise<unknown>>();
  private readonly listing = new Lobby();
  private readonly watchers: RoomWatcher[] = [];
  private matching: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly services: Services) {
    this.watch((code, room) => (room ? this.listing.update(room) : this.listing.remove(code)));
  }

  watch(watcher: RoomWatcher): void {
    this.watchers.push(watcher);
  }

  async create({ host, sit, public: isPublic }: NewRoom): Promise<string> {
    const { log, now, random } = this.services;
    this.checkCapacity();
    let code: string;
    do code = randomRoomCode(random);
    while (!(await log.create(createRoomState(code, now(), { public: isPublic }))));
    if (host) await (await this.open(code))?.requestFor(host, sit ? { type: "sit" } : null);
    return code;
  }

  async snapshot(code: string): Promise<RoomState | null> {
    return (await this.open(code))?.state ?? null;
  }

  async connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    const room = await this.open(code);
    if (!room) throw new Refused(refusal("unknownRoom"));
    return room.connect(visitor, socket);
  }

  async lobby(): Promise<RoomSummary[]> {
    return this.listing.shown().flatMap((code) => {
      const room = this.rooms.get(code);
      return room ? [summaryOf(room.state)] : [];
    });
  }

  quickMatch(guest: Guest): Promise<string> {
    // One at a time, or two who ask together would each open a room and wait in it.
    const match = this.matching.then(async () => {
      const found = await this.seatWithSomeone(guest);
      return found?.code ?? this.create({ host: guest, sit: true, public: true });
    });
    this.matching = match.catch(() => null);
    return match;
  }

  tick(): void {
    const now = this.services.now();
    for (const [code, room] of this.rooms) if (room.tick(now) && room.isIdle(now)) void this.release(code);
  }

  /** Loads the rooms that were in use when the relay last stopped, so that their results get decided and filed. */
  async resume(): Promise<void> {
    for (const code of await this.services.log.unfinished()) {
      if (this.closed) return;
      await this.open(code).catch((error) => {
        // A room that became unavailable has reported the real cause itself.
        if (!(error instanceof Refused && error.refusal.code === "unavailable")) this.services.report(error, code);
      });
    }
  }

  /** Takes a room out of memory. Its sockets are closed, and load it again if they reconnect here. */
  async release(code: string): Promise<void> {
    const room = this.rooms.get(code);
    await (this.busy.get(code) ?? (room && this.occupy(code, room.close())));
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.busy.values());
    await Promise.all([...this.rooms.keys()].map((code) => this.release(code)));
  }

  /** The room where the guest now sits with someone, or else already waits. Null if there is neither. */
  async seatWithSomeone(guest: Guest): Promise<Seating | null> {
    let own: Seating | null = null;
    for (const code of this.listing.waiting) {
      const room = this.rooms.get(code);
      const waiter = room && (playerAt(room.state, 0) ?? playerAt(room.state, 1));
      if (waiter?.id === guest.id) own = { code, isPaired: false };
      else if (waiter && !isGone(waiter, this.services.now()) && !(await room.requestFor(guest, { type: "sit" })))
        return { code, isPaired: true };
    }
    return own;
  }

  private async open(code: string): Promise<Room | null> {
    for (let busy = this.busy.get(code); busy; busy = this.busy.get(code)) await busy.catch(() => null);
    return this.rooms.get(code) ?? this.occupy(code, this.load(code));
  }

  private occupy<Value>(code: string, work: Promise<Value>): Promise<Value> {
    const busy = work.finally(() => this.busy.delete(code));
    this.busy.set(code, busy);
    return busy;
  }

  private async load(code: string): Promise<Room | null> {
    this.checkCapacity();
    const stored = await this.services.log.load(code);
    if (!stored) return null;
    const room = new Room(stored, this.services, {
      changed: () => this.announce(code, room.state),
      ended: () => {
        if (this.rooms.get(code) !== room) return;
        this.rooms.delete(code);
        this.announce(code, null);
      },
    });
    this.rooms.set(code, room);
    // Whatever fell due while it was out of memory, such as the clock's zero, comes before anyone's first look.
    room.tick(this.services.now());
    await room.settled();
    this.announce(code, room.state);
    return room;
  }

  private announce(code: string, room: RoomState | null): void {
    for (const watcher of this.watchers) watcher(code, room);
  }

  private checkCapacity(): void {
    if (this.closed) throw new Refused(refusal("unavailable"));
    if (this.rooms.size >= RELAY_LIMITS.roomsInMemory) throw new Refused(refusal("relayFull"));
  }
}
