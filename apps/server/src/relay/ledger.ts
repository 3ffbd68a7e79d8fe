import { decodeEntries, type Entry, encodeEntry, liveRound, type RoomState, reduceRoom } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { StoredRoom } from "../storage/room-log";
import { Pool } from "./pool";
import type { Services } from "./services";

/** The entries of one commit. */
interface Group {
  readonly entries: Entry[];
  readonly waiting: (() => void)[];
}

interface LedgerListener {
  /** Every entry in order, stored or new, with the room after it. It may not be committed yet. */
  appended(entry: Entry, room: RoomState): void;
  committed(entries: readonly Entry[]): void;
  /** The ledger is of no further use: what it holds may differ from what is stored. */
  failed(error: unknown): void;
}

/** Commit, then tell. Decisions are made on `head`, and nobody outside sees anything but `committed`. */
export class Ledger {
  head: RoomState;
  committed: RoomState;
  readonly pool: Pool;
  /** When the commit that is under way began. */
  committingSince: number | null = null;
  private open: Group = { entries: [], waiting: [] };
  private inFlight: Group | null = null;
  /** The latest committed room with no round in play: the log before it is needed by no replay to come. */
  private restPoint: RoomState;
  private snapshotPosition: number;
  private abandoned = false;

  constructor(
    { snapshot, chunks }: StoredRoom,
    private readonly services: Services,
    private readonly listener: LedgerListener,
  ) {
    let room = snapshot;
    this.restPoint = snapshot;
    for (const { first, bytes } of chunks) {
      if (first > room.position + 1) throw new Error(`The log of room ${room.code} has a gap before entry ${first}`);
      for (const entry of decodeEntries(bytes).slice(room.position + 1 - first)) {
        room = reduceRoom(room, entry);
        listener.appended(entry, room);
        if (!liveRound(room)) this.restPoint = room;
      }
    }
    this.head = room;
    this.committed = room;
    this.snapshotPosition = snapshot.position;
    this.pool = new Pool(room.position, services.now());
  }

  append(entry: Entry, after: RoomState = reduceRoom(this.head, entry)): void {
    this.head = after;
    this.open.entries.push(entry);
    this.listener.appended(entry, after);
  }

  /** Calls back once all that has been appended so far is committed, and never if that fails. */
  whenCommitted(callback: () => void): void {
    const group = this.open.entries.length > 0 ? this.open : this.inFlight;
    if (group) group.waiting.push(callback);
    else callback();
  }

  /** One commit at a time, so that a failure cannot leave a gap in the log. */
  commit(): void {
    if (this.abandoned || this.inFlight || this.open.entries.length === 0) return;
    const group = this.open;
    const room = this.head;
    this.open = { entries: [], waiting: [] };
    this.inFlight = group;
    this.committingSince = this.services.now();
    const encoded = group.entries.map(encodeEntry);
    const bytes = encoded.length === 1 ? (encoded[0] as Uint8Array) : Buffer.concat(encoded);
    this.services.log
      .append(room.code, { first: this.committed.position + 1, last: room.position, bytes })
      .then(() => this.finish(group, room, encoded))
      .catch(this.listener.failed);
  }

  /** Starts no further commit: the room may be loaded again, and must then be the log's only writer. */
  abandon(): void {
    this.abandoned = true;
  }

  /** Whether `compact` is worth a write. */
  get isOverdue(): boolean {
    return this.restPoint.position - this.snapshotPosition >= RELAY_LIMITS.compactAfter;
  }

  /** Replaces the log up to the last rest by a snapshot. Every round before it must be in the archive. */
  async compact(): Promise<void> {
    if (this.restPoint.position === this.snapshotPosition) return;
    this.snapshotPosition = this.restPoint.position;
    await this.services.log.compact(this.restPoint);
  }

  private finish(group: Group, room: RoomState, encoded: readonly Uint8Array[]): void {
    this.committed = room;
    if (!liveRound(room)) this.restPoint = room;
    for (const entry of encoded) this.pool.add(entry);
    this.inFlight = null;
    this.committingSince = null;
    this.listener.committed(group.entries);
    for (const callback of group.waiting) callback();
    this.commit();
  }
}
