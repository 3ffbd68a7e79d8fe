import type { Guest, RoomState } from "@shadowdrop/protocol";
import { waiterIn } from "./lobby";
import type { NewRoom } from "./rooms";

export interface Seating {
  readonly code: string;
  readonly isPaired: boolean;
}

/** The rooms of one process, or of a cluster. */
interface Reach {
  snapshot(code: string): Promise<RoomState | null>;
  create(room: NewRoom): Promise<string>;
  /** The room where the guest now sits with someone, or else already waits. Null if there is neither. */
  seatWithSomeone(guest: Guest): Promise<Seating | null>;
  withdraw(code: string, guest: Guest): Promise<unknown>;
}

/** As `Rooms.quickMatch`. The caller runs one at a time, or two who ask together would each open a room and wait in it. */
export async function quickMatch(rooms: Reach, guest: Guest, from?: string): Promise<string> {
  if (from === undefined) {
    const found = await rooms.seatWithSomeone(guest);
    return found?.code ?? rooms.create({ host: guest, sit: true, public: true, quick: true });
  }
  // Someone who was moving on too may have sat down there meanwhile.
  const room = await rooms.snapshot(from);
  const found = room && waiterIn(room)?.id === guest.id ? await rooms.seatWithSomeone(guest) : null;
  if (!found?.isPaired) return from;
  await rooms.withdraw(from, guest);
  return found.code;
}
