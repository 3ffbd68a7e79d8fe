import { createRoomState, type Guest, type RoomState, type RoomSummary, randomRoomCode } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { type Questions, Runner, type RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { ROOM } from "./kind";
import { Lobby, summaryOf, waiterIn } from "./lobby";
import { quickMatch, type Seating } from "./quick-match";
import { Room } from "./room";
import type { NewRoom, Rooms } from "./rooms";
import type { Services } from "./services";

export type RoomQuestions = Questions<RoomState> & {
  lobby(): Promise<RoomSummary[]>;
  seatWithSomeone(question: { readonly guest: Guest }): Promise<Seating | null>;
  withdraw(question: { readonly code: string; readonly guest: Guest }): Promise<unknown>;
};

/** The rooms that this process runs. */
export class Relay extends Runner<RoomState, Room> implements Rooms {
  readonly ask: RoomQuestions = {
    snapshot: ({ code }) => this.snapshot(code),
    lobby: () => this.lobby(),
    seatWithSomeone: ({ guest }) => this.seatWithSomeone(guest),
    withdraw: ({ code, guest }) => this.withdraw(code, guest),
  };
  private readonly listing = new Lobby();
  private matching: Promise<unknown> = Promise.resolve();

  constructor(protected override readonly services: Services) {
    super(ROOM, services);
    this.watch((code, room) => (room ? this.listing.update(room) : this.listing.remove(code)));
  }

  async create({ host, sit, public: isPublic, quick }: NewRoom): Promise<string> {
    const { now, random } = this.services;
    let code: string;
    do code = randomRoomCode(random);
    while (!(await this.store(createRoomState(code, now(), { public: isPublic, rated: quick }))));
    if (host) await (await this.open(code))?.requestFor(host, sit ? { type: "sit", quick } : null);
    if (quick) this.expect(code);
    return code;
  }

  async lobby(): Promise<RoomSummary[]> {
    return this.listing.shown().flatMap((code) => {
      const room = this.running.get(code);
      return room ? [summaryOf(room.state)] : [];
    });
  }

  quickMatch(guest: Guest, from?: string): Promise<string> {
    const match = this.matching.then(() => quickMatch(this, guest, from));
    this.matching = match.catch(() => null);
    return match;
  }

  async seatWithSomeone(guest: Guest): Promise<Seating | null> {
    let own: { readonly code: string; readonly isAway: boolean } | null = null;
    for (const code of this.listing.waiting) {
      const room = this.running.get(code);
      const waiter = room && waiterIn(room.state);
      if (!waiter) continue;
      const isThere = waiter.absentSince === null || this.services.now() < (this.listing.expectedUntil.get(code) ?? 0);
      if (waiter.id === guest.id) own = { code, isAway: waiter.absentSince !== null };
      else if (isThere && !(await room.requestFor(guest, { type: "sit", quick: true })))
        return { code, isPaired: true };
    }
    if (own?.isAway) this.expect(own.code);
    return own && { code: own.code, isPaired: false };
  }

  async withdraw(code: string, guest: Guest): Promise<void> {
    await (await this.open(code))?.requestFor(guest, { type: "leave" });
  }

  protected start(stored: StoredLog<RoomState>, listener: RunningListener): Room {
    return new Room(stored, this.services, listener);
  }

  private expect(code: string): void {
    this.listing.expectedUntil.set(code, this.services.now() + RELAY_LIMITS.expectedWithinMs);
  }
}
