/** Encoded entries laid end to end, with the positions of the first and the last. */
export interface Chunk {
  readonly first: number;
  readonly last: number;
  readonly bytes: Uint8Array;
}

/** A state as it is stored, with the number of entries that it reflects. */
export interface Snapshot {
  readonly position: number;
  readonly text: string;
}

export interface StoredLog<State = string> {
  readonly snapshot: State;
  /** In order and without gaps. The first may begin before the snapshot. */
  readonly chunks: readonly Chunk[];
  /** Once the snapshot has been read: what its ledger's observer still needed of the entries that it replaced. */
  readonly notes?: unknown;
}

/** Where logged things of every kind are kept, each under its `keyOf`: a snapshot, and the entries since. */
export interface LogStore {
  /** False, changing nothing, if the key is taken. */
  create(key: string, snapshot: Snapshot): Promise<boolean>;
  load(key: string): Promise<StoredLog | null>;
  /** Resolves once the chunk would survive a crash. A key has one append under way at a time. */
  append(key: string, chunk: Chunk): Promise<void>;
  /** Stores a committed state as the snapshot, and lets go of the entries that it covers. */
  compact(key: string, snapshot: Snapshot): Promise<void>;
  /** The keys that have entries after their snapshot. */
  unfinished(): Promise<string[]>;
  /** Deletes the finished logs whose snapshot was stored before that relay time, unless they are in use. */
  expire(before: number, inUse: (key: string) => boolean): Promise<void>;
}
