import type { Seat } from "@shadowdrop/engine";
import { type Frame, type Guest, type RelayMessage, type RoomState, seatOf } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { encodeFor } from "../plain/encode-for";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import { TokenBucket } from "../sockets/token-bucket";

interface Venue {
  receive(connection: Connection, frame: Frame): void;
  leave(connection: Connection): void;
}

/** One socket in a room. */
export class Connection implements SocketHandler {
  guest: Guest;
  /** The last position that it has been sent; null until it is welcomed, and for good if it is plain. */
  cursor: number | null = null;
  sentAt: number;
  /** False once it has left or been dismissed. */
  isPresent = true;
  /** Set if it was handed the seat of a tab that had gone. That tab gets it back by returning before `until`. */
  standsIn: { readonly tab: string; readonly until: number } | null = null;
  /** The grant of control that its batches are taken to be made under: its first, or the latest in which one was logged. */
  epoch: number | undefined;
  readonly requests: TokenBucket;
  private seatsSeen: RoomState["seats"] | null = null;
  private seatControlled: Seat | null = null;

  constructor(
    readonly visitor: Visitor,
    readonly socket: ClientSocket,
    private readonly venue: Venue,
    now: number,
  ) {
    this.guest = visitor.guest;
    this.sentAt = now;
    this.requests = new TokenBucket(RELAY_LIMITS.requests, now);
  }

  get isPerson(): boolean {
    return !this.visitor.isBot && !this.visitor.hello.watchOnly;
  }

  /** The seat that it controls. Every batch asks, and the seats seldom change. */
  seatIn(room: RoomState): Seat | null {
    if (room.seats !== this.seatsSeen) {
      const seat = seatOf(room, this.guest.id);
      this.seatControlled =
        seat !== null && room.seats[seat]?.controller?.page === this.visitor.hello.page ? seat : null;
      if (this.seatControlled !== null) this.epoch ??= room.seats[this.seatControlled]?.epoch;
      this.seatsSeen = room.seats;
    }
    return this.seatControlled;
  }

  controls(room: RoomState, seat: Seat): boolean {
    return this.seatIn(room) === seat;
  }

  receive(frame: Frame): void {
    if (this.isPresent) this.venue.receive(this, frame);
  }

  closed(): void {
    if (this.isPresent) this.venue.leave(this);
  }

  send(message: Exclude<RelayMessage, { type: "entries" }>): void {
    this.socket.send(encodeFor(this.visitor.hello, message));
  }
}
