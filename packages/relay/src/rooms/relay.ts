import {
  createRoomState,
  createTableRoom,
  type Guest,
  type Member,
  type RoomState,
  type RoomSummary,
  randomRoomCode,
  refusal,
  type TableOrder,
  type TableReport,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { Pauses } from "../logs/pauses";
import { type Questions, Runner, type RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { Refused } from "../refused";
import { ROOM } from "./kind";
import { Lobby, summaryOf, waiterIn } from "./lobby";
import { quickMatch, type Reach, type Seating } from "./quick-match";
import { Room } from "./room";
import type { NewRoom, Rooms, Seeking } from "./rooms";
import type { Services } from "./services";
import { byPreference, type Offer, type Offers, offerTo, type Seeker, UNRATED } from "./waiters";

export type RoomQuestions = Questions<RoomState> & {
  isFull(): Promise<boolean>;
  create(room: NewRoom): Promise<string>;
  direct(question: { readonly order: TableOrder }): Promise<TableReport | "taken">;
  lobby(): Promise<RoomSummary[]>;
  online(): Promise<number>;
  offers(seeker: Seeker): Promise<Offers>;
  seatIn(question: { readonly code: string; readonly guest: Guest }): Promise<Seating | null>;
  expect(question: { readonly code: string }): Promise<unknown>;
  /** What a node of the first release asks in place of those three. */
  seatWithSomeone(question: { readonly guest: Guest }): Promise<Seating | null>;
  withdraw(question: { readonly code: string; readonly guest: Guest }): Promise<unknown>;
};

/** The rooms that this process runs. */
export class Relay extends Runner<RoomState, Room> implements Rooms, Reach {
  readonly ask: RoomQuestions = {
    snapshot: ({ code }) => this.snapshot(code),
    isFull: async () => this.services.capacity?.isFull ?? false,
    create: (room) => this.create(room),
    direct: ({ order }) => this.direct(order),
    lobby: () => this.lobby(),
    online: () => this.online(),
    offers: async (seeker) => this.offers(seeker),
    seatIn: ({ code, guest }) => this.seatIn(code, guest),
    expect: ({ code }) => this.expect(code),
    seatWithSomeone: ({ guest }) => this.seatWithSomeone(guest),
    withdraw: ({ code, guest }) => this.withdraw(code, guest),
  };
  private readonly listing: Lobby;
  private readonly pauses = new Pauses();
  private matching: Promise<unknown> = Promise.resolve();

  constructor(protected override readonly services: Services) {
    super(ROOM, services);
    this.listing = new Lobby(services);
    this.watch((code, room) => (room ? this.listing.update(room) : this.listing.remove(code)));
  }

  async create({ host, sit, public: isPublic, quick, rating }: NewRoom): Promise<string> {
    const { now, random, capacity } = this.services;
    if (capacity?.isFull) {
      capacity.turnedAway();
      throw new Refused(refusal("relayFull"));
    }
    let code: string;
    do code = randomRoomCode(random);
    while (!(await this.store(createRoomState(code, now(), { public: isPublic, rated: quick }))));
    if (host) await (await this.open(code))?.requestFor(host, sit ? { type: "sit", quick } : null);
    if (quick) await this.expect(code);
    const waiter = this.listing.waiting.get(code);
    if (waiter && rating !== undefined) waiter.rating = rating;
    return code;
  }

  async direct(order: TableOrder): Promise<TableReport | "taken"> {
    const [first, second] = order.players;
    if (first.id === second.id) throw new RangeError(`Table ${order.id} has one guest in both seats`);
    let room = await this.open(order.room);
    if (!room) {
      // Whoever else stores one first, for this order or not, it is theirs that is opened.
      await this.store(createTableRoom(order, this.now()));
      room = await this.open(order.room);
    }
    if (!room) throw new Refused(refusal("unavailable"));
    return room.state.table?.order.id === order.id ? room.direct(order) : "taken";
  }

  async lobby(): Promise<RoomSummary[]> {
    return this.listing.shown().flatMap((code) => {
      const room = this.running.get(code);
      return room ? [summaryOf(room.state)] : [];
    });
  }

  async online(): Promise<number> {
    const listed = new Set<string>();
    let unlisted = 0;
    for (const { state } of this.running.values()) {
      for (const { id, absentSince, botLevel } of state.members)
        if (absentSince === null && botLevel === null) listed.add(id);
      unlisted += state.crowd;
    }
    return listed.size + unlisted;
  }

  quickMatch(guest: Guest, from?: string, seeking?: Seeking): Promise<string> {
    return quickMatch(this, guest, from, seeking);
  }

  async candidates(seeker: Seeker): ReturnType<Reach["candidates"]> {
    const { own, others } = this.offers(seeker);
    return { own, others: others.map((offer) => ({ ...offer, take: () => this.seatIn(offer.code, seeker.guest) })) };
  }

  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.matching.then(work);
    this.matching = turn.catch(() => null);
    return turn;
  }

  now(): number {
    return this.services.now();
  }

  pause(ms: number): Promise<void> {
    return this.pauses.until(this.now() + ms);
  }

  override tick(): void {
    super.tick();
    this.pauses.tick(this.now());
  }

  override close(): Promise<void> {
    this.pauses.close();
    return super.close();
  }

  async expect(code: string): Promise<void> {
    const isAway = (this.waiterAt(code)?.absentSince ?? null) !== null;
    if (isAway) this.listing.expectedUntil.set(code, this.now() + RELAY_LIMITS.expectedWithinMs);
  }

  async withdraw(code: string, guest: Guest): Promise<void> {
    await (await this.open(code))?.requestFor(guest, { type: "leave" });
  }

  protected start(stored: StoredLog<RoomState>, listener: RunningListener): Room {
    return new Room(stored, this.services, listener);
  }

  private offers(seeker: Seeker): Offers {
    const now = this.now();
    const others: Offer[] = [];
    let own: string | null = null;
    for (const [code, waiter] of this.listing.waiting) {
      if (waiter.id === seeker.guest.id) own = code;
      else if (this.hasWaiter(code)) others.push(offerTo(seeker, code, waiter, now));
    }
    return { own, others: others.sort(byPreference).slice(0, RELAY_LIMITS.offers) };
  }

  private async seatIn(code: string, guest: Guest): Promise<Seating | null> {
    const room = this.running.get(code);
    if (!room || !this.hasWaiter(code)) return null;
    return (await room.requestFor(guest, { type: "sit", quick: true })) ? null : { code, isPaired: true };
  }

  private async seatWithSomeone(guest: Guest): Promise<Seating | null> {
    const { own, others } = this.offers({ guest, rating: UNRATED, waitedMs: RELAY_LIMITS.anyGapAfterMs });
    for (const { code } of others) {
      const found = await this.seatIn(code, guest);
      if (found) return found;
    }
    if (own === null) return null;
    await this.expect(own);
    return { code: own, isPaired: false };
  }

  private waiterAt(code: string): Member | null {
    const room = this.running.get(code);
    return room ? waiterIn(room.state) : null;
  }

  /** One who is connected, or on their way. */
  private hasWaiter(code: string): boolean {
    const waiter = this.waiterAt(code);
    if (!waiter) return false;
    return waiter.absentSince === null || this.now() < (this.listing.expectedUntil.get(code) ?? 0);
  }
}
