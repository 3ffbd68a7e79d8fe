import type { Guest, RoomState, RoomSummary, TableOrder, TableReport } from "@shadowdrop/protocol";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";

export interface NewRoom {
  /** Null leaves the role to the first arrival. */
  readonly host: Guest | null;
  readonly sit: boolean;
  readonly public: boolean;
  /** Quick match opens it for its host to wait in, and it is rated. */
  readonly quick?: boolean;
  /** That host's. */
  readonly rating?: number;
}

/** What quick match should know of whoever asks. */
export interface Seeking {
  /** Null or left out for someone who has none. */
  readonly rating?: number | null;
  /** They will ask again from their room for as long as they are alone in it, and so can be told of it at once. */
  readonly moves?: boolean;
  /** Whether they have stopped waiting for the answer. */
  hasGone?(): boolean;
}

/** Every room that this server can reach, wherever it runs. */
export interface Rooms {
  /** Resolves to the code. Refused as `relayFull` if no process can carry it. */
  create(room: NewRoom): Promise<string>;
  /**
   * Opens a tournament's table, or brings it into line with the order, and resolves once that is committed. "taken"
   * means that its code is another room's.
   */
  direct(order: TableOrder): Promise<TableReport | "taken">;
  /** What has been committed, or null if there is no such room. */
  snapshot(code: string): Promise<RoomState | null>;
  connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler>;
  /** A bounded number of public rooms, those with someone waiting first. */
  lobby(): Promise<RoomSummary[]>;
  /**
   * Seats the guest with the waiter of the nearest rating, or in a new public room. One who already waits in `from`
   * leaves it only for an opponent. Resolves to the code, after up to `anyGapAfterMs` if all who wait are far off.
   */
  quickMatch(guest: Guest, from?: string, seeking?: Seeking): Promise<string>;
  /** How many people are connected to a room. */
  online(): Promise<number>;
}
