import {
  createRoomState,
  type Guest,
  isGone,
  playerAt,
  type RoomState,
  type RoomSummary,
  randomRoomCode,
} from "@shadowdrop/protocol";
import { type Questions, Runner, type RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { ROOM } from "./kind";
import { Lobby, summaryOf } from "./lobby";
import { Room } from "./room";
import type { NewRoom, Rooms } from "./rooms";
import type { Services } from "./services";

interface Seating {
  readonly code: string;
  readonly isPaired: boolean;
}

export type RoomQuestions = Questions<RoomState> & {
  lobby(): Promise<RoomSummary[]>;
  seatWithSomeone(question: { readonly guest: Guest }): Promise<Seating | null>;
};

/** The rooms that this process runs. */
export class Relay extends Runner<RoomState, Room> implements Rooms {
  readonly ask: RoomQuestions = {
    snapshot: ({ code }) => this.snapshot(code),
    lobby: () => this.lobby(),
    seatWithSomeone: ({ guest }) => this.seatWithSomeone(guest),
  };
  private readonly listing = new Lobby();
  private matching: Promise<unknown> = Promise.resolve();

  constructor(protected override readonly services: Services) {
    super(ROOM, services);
    this.watch((code, room) => (room ? this.listing.update(room) : this.listing.remove(code)));
  }

  async create({ host, sit, public: isPublic }: NewRoom): Promise<string> {
    const { now, random } = this.services;
    let code: string;
    do code = randomRoomCode(random);
    while (!(await this.store(createRoomState(code, now(), { public: isPublic }))));
    if (host) await (await this.open(code))?.requestFor(host, sit ? { type: "sit" } : null);
    return code;
  }

  async lobby(): Promise<RoomSummary[]> {
    return this.listing.shown().flatMap((code) => {
      const room = this.running.get(code);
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

  protected start(stored: StoredLog<RoomState>, listener: RunningListener): Room {
    return new Room(stored, this.services, listener);
  }

  /** The room where the guest now sits with someone, or else already waits. Null if there is neither. */
  private async seatWithSomeone(guest: Guest): Promise<Seating | null> {
    let own: Seating | null = null;
    for (const code of this.listing.waiting) {
      const room = this.running.get(code);
      const waiter = room && (playerAt(room.state, 0) ?? playerAt(room.state, 1));
      if (waiter?.id === guest.id) own = { code, isPaired: false };
      else if (waiter && !isGone(waiter, this.services.now()) && !(await room.requestFor(guest, { type: "sit" })))
        return { code, isPaired: true };
    }
    return own;
  }
}
