import { ByteWriter } from "@shadowdrop/engine";
import { RELAY_LIMITS } from "../limits";
import { BackfillBuffer } from "./backfill-buffer";
import { keyOf, type LoggedState, type LogKind, writeSnapshot } from "./kind";
import type { LogServices } from "./services";
import type { Snapshot, StoredLog } from "./store";

function joined(parts: readonly Uint8Array[]): Uint8Array {
  return parts.reduce((writer, part) => writer.bytes(part), new ByteWriter()).finish();
}

/** The entries of one commit. */
interface Group<State, Entry> {
  readonly entries: Entry[];
  readonly encoded: Uint8Array[];
  /** After the last of them. */
  state: State;
  readonly waiting: (() => void)[];
}

interface Observer<State, Entry> {
  /** Every entry in order, stored or new, with the state after it. It may not be committed yet. */
  observe(entry: Entry, state: State): void;
  /** What it still needs of the entries so far, as JSON. It comes back as a stored log's `notes`. */
  notes?(): unknown;
}

interface LedgerListener<Entry> {
  committed(entries: readonly Entry[]): void;
  /** The ledger is of no further use: what it holds may differ from what is stored. */
  failed(error: unknown): void;
}

/** Commit, then tell. Decisions are made on `head`, and nobody outside sees anything but `committed`. */
export class Ledger<State extends LoggedState, Entry> {
  head: State;
  committed: State;
  readonly backfillBuffer: BackfillBuffer;
  /** When the commit that is under way was asked for; null if none is. */
  committingSince: number | null = null;
  private readonly key: string;
  private open: Group<State, Entry> | null = null;
  private inFlight: Group<State, Entry> | null = null;
  /** The latest committed state that is at rest. */
  private restPoint: State;
  private snapshotPosition: number;
  private snapshotLength = 0;
  /** Appended since the last snapshot was taken. */
  private loggedBytes = 0;
  private abandoned = false;

  constructor(
    private readonly kind: LogKind<State, Entry>,
    { snapshot, chunks }: StoredLog<State>,
    private readonly services: LogServices,
    private readonly observer: Observer<State, Entry>,
    private readonly listener: LedgerListener<Entry>,
  ) {
    this.key = keyOf(kind, snapshot.code);
    let state = snapshot;
    this.restPoint = snapshot;
    for (const { first, bytes } of chunks) {
      this.loggedBytes += bytes.length;
      if (first > state.position + 1)
        throw new Error(`The log of ${kind.name} ${state.code} has a gap before entry ${first}`);
      for (const entry of kind.decodeEntries(bytes).slice(state.position + 1 - first)) {
        state = this.kind.reduce(state, entry);
        observer.observe(entry, state);
        if (this.kind.isAtRest(state)) this.restPoint = state;
      }
    }
    this.head = state;
    this.committed = state;
    this.snapshotPosition = snapshot.position;
    this.backfillBuffer = new BackfillBuffer(state.position, services.now());
  }

  append(entry: Entry, after: State = this.kind.reduce(this.head, entry)): void {
    const isTooLong = this.loggedBytes > Math.max(RELAY_LIMITS.logBytes, this.snapshotLength);
    // Taken before an entry, so that the log stays unfinished, and is loaded after a crash to finish what the notes hold.
    const snapshot = isTooLong ? this.takeSnapshot(this.head, this.observer.notes?.()) : null;
    const encoded = this.kind.encodeEntry(entry);
    this.loggedBytes += encoded.length;
    this.head = after;
    if (this.open) {
      this.open.entries.push(entry);
      this.open.encoded.push(encoded);
      this.open.state = after;
    } else {
      this.open = { entries: [entry], encoded: [encoded], state: after, waiting: [] };
    }
    this.observer.observe(entry, after);
    if (snapshot) this.open.waiting.push(() => void this.storeSnapshot(snapshot));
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

  /** Starts no further commit: the log may be loaded again, by what must then be its only writer. */
  abandon(): void {
    this.abandoned = true;
  }

  /** Whether `compact` is worth a write. */
  get isOverdue(): boolean {
    return this.restPoint.position - this.snapshotPosition >= RELAY_LIMITS.compactAfter;
  }

  /** Replaces the log up to the last rest by a snapshot. Whatever is made from those entries must be stored by now. */
  async compact(): Promise<void> {
    if (this.restPoint.position > this.snapshotPosition) await this.storeSnapshot(this.takeSnapshot(this.restPoint));
  }

  private takeSnapshot(state: State, notes?: unknown): Snapshot {
    const snapshot = writeSnapshot(this.kind, state, notes);
    this.snapshotLength = snapshot.text.length;
    this.loggedBytes = 0;
    return snapshot;
  }

  /** A failure loses nothing, since the entries stay. */
  private async storeSnapshot(snapshot: Snapshot): Promise<void> {
    if (this.abandoned || snapshot.position <= this.snapshotPosition) return;
    this.snapshotPosition = snapshot.position;
    await this.services.log.compact(this.key, snapshot).catch((error) => this.services.report(error, this.head.code));
  }

  private store(): void {
    if (this.abandoned) return;
    const group = this.open as Group<State, Entry>;
    const { encoded, state } = group;
    this.open = null;
    this.inFlight = group;
    const bytes = encoded.length === 1 ? (encoded[0] as Uint8Array) : joined(encoded);
    this.services.log
      .append(this.key, { first: this.committed.position + 1, last: state.position, bytes })
      .then(() => this.finish(group))
      .catch(this.listener.failed);
  }

  private finish({ entries, encoded, state, waiting }: Group<State, Entry>): void {
    this.committed = state;
    if (this.kind.isAtRest(state)) this.restPoint = state;
    for (const entry of encoded) this.backfillBuffer.add(entry);
    this.inFlight = null;
    this.committingSince = null;
    this.listener.committed(entries);
    for (const callback of waiting) callback();
    this.commit();
  }
}
