import { ByteWriter } from "@shadowdrop/engine";
import { decodeEntries, type Entry, encodeEntry, liveRound, type RoomState, reduceRoom } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { BackfillBuffer } from "../logs/backfill-buffer";
import type { StoredRoom } from "../logs/store";
import type { Services } from "./services";

function joined(parts: readonly Uint8Array[]): Uint8Array {
  return parts.reduce((writer, part) => writer.bytes(part), new ByteWriter()).finish();
}

/** The entries of one commit. */
interface Group {
  readonly entries: Entry[];
  readonly encoded: Uint8Array[];
  /** After the last of them. */
  room: RoomState;
  readonly waiting: (() => void)[];
}

interface Observer {
  /** Every entry in order, stored or new, with the room after it. It may not be committed yet. */
  observe(entry: Entry, room: RoomState): void;
}

interface LedgerListener {
  committed(entries: readonly Entry[]): void;
  /** The ledger is of no further use: what it holds may differ from what is stored. */
  failed(error: unknown): void;
}

/** Commit, then tell. Decisions are made on `head`, and nobody outside sees anything but `committed`. */
export class Ledger {
  head: RoomState;
  committed: RoomState;
  readonly backfillBuffer: BackfillBuffer;
  /** When the commit that is under way was asked for; null if none is. */
  committingSince: number | null = null;
  private open: Group | null = null;
  private inFlight: Group | null = null;
  /** The latest committed room with no round in play: the log before it is needed by no replay to come. */
  private restPoint: RoomState;
  private snapshotPosition: number;
  private abandoned = false;

  constructor(
    { snapshot, chunks }: StoredRoom,
    private readonly services: Services,
    private readonly observer: Observer,
    private readonly listener: LedgerListener,
  ) {
    let room = snapshot;
    this.restPoint = snapshot;
    for (const { first, bytes } of chunks) {
      if (first > room.position + 1) throw new Error(`The log of room ${room.code} has a gap before entry ${first}`);
      for (const entry of decodeEntries(bytes).slice(room.position + 1 - first)) {
        room = reduceRoom(room, entry);
        observer.observe(entry, room);
        if (!liveRound(room)) this.restPoint = room;
      }
    }
    this.head = room;
    this.committed = room;
    this.snapshotPosition = snapshot.position;
    this.backfillBuffer = new BackfillBuffer(room.position, services.now());
  }

  append(entry: Entry, after: RoomState = reduceRoom(this.head, entry)): void {
    this.head = after;
    if (this.open) {
      this.open.entries.push(entry);
      this.open.encoded.push(encodeEntry(entry));
      this.open.room = after;
    } else {
      this.open = { entries: [entry], encoded: [encodeEntry(entry)], room: after, waiting: [] };
    }
    this.observer.observe(entry, after);
  }

  /** Calls back once all that has been appended so far is committed, and never if that fails. */
  whenCommitted(callback: () => void): void {
    const group = this.open ?? this.inFlight;
    if (group) group.waiting.push(callback);
    else callback();
  }

  /** One commit at a time, so that a failure cannot leave a gap in the log. */
  commit(): void {
    if (!this.open || this.committingSince !== null) return;
    this.committingSince = this.services.now();
    this.services.beforeCommit(() => {
      try {
        this.store();
      } catch (error) {
        this.listener.failed(error);
      }
    });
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

  private store(): void {
    if (this.abandoned) return;
    const group = this.open as Group;
    const { encoded, room } = group;
    this.open = null;
    this.inFlight = group;
    const bytes = encoded.length === 1 ? (encoded[0] as Uint8Array) : joined(encoded);
    this.services.log
      .append(room.code, { first: this.committed.position + 1, last: room.position, bytes })
      .then(() => this.finish(group))
      .catch(this.listener.failed);
  }

  private finish({ entries, encoded, room, waiting }: Group): void {
    this.committed = room;
    if (!liveRound(room)) this.restPoint = room;
    for (const entry of encoded) this.backfillBuffer.add(entry);
    this.inFlight = null;
    this.committingSince = null;
    this.listener.committed(entries);
    for (const callback of waiting) callback();
    this.commit();
  }
}
