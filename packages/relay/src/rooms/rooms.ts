import type { Guest, RoomState, RoomSummary } from "@shadowdrop/protocol";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";

export interface NewRoom {
  /** Null leaves the role to the first arrival. */
  readonly host: Guest | null;
  readonly sit: boolean;
  readonly public: boolean;
  /** Quick match opens it for its host to wait in, and it is rated. */
  readonly quick?: boolean;
}

/** Every room that this server can reach, wherever it runs. */
export interface Rooms {
  /** Resolves to the code. */
  create(room: NewRoom): Promise<string>;
  /** What has been committed, or null if there is no such room. */
  snapshot(code: string): Promise<RoomState | null>;
  connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler>;
  /** A bounded number of public rooms, those with someone waiting first. */
  lobby(): Promise<RoomSummary[]>;
  /**
   * Seats the guest with someone who is waiting, or in a new public room. One who already waits in `from` leaves it
   * only for an opponent. Resolves to the code.
   */
  quickMatch(guest: Guest, from?: string): Promise<string>;
}
