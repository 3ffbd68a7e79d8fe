import type { RoomState } from "@shadowdrop/protocol";

/** Encoded entries laid end to end, with the positions of the first and the last. */
export interface Chunk {
  readonly first: number;
  readonly last: number;
  readonly bytes: Uint8Array;
}

export interface StoredRoom {
  readonly snapshot: RoomState;
  /** In order and without gaps. The first may begin before the snapshot. */
  readonly chunks: readonly Chunk[];
}

/** Where live rooms are kept: a snapshot of each, and the entries since. */
export interface RoomLog {
  /** False, changing nothing, if the code is taken. */
  create(room: RoomState): Promise<boolean>;
  load(code: string): Promise<StoredRoom | null>;
  /** Resolves once the chunk would survive a crash. A room has one append under way at a time. */
  append(code: string, chunk: Chunk): Promise<void>;
  /** Stores a committed room as the snapshot, and lets go of the entries that it covers. */
  compact(room: RoomState): Promise<void>;
  /** The rooms that have entries after their snapshot. */
  unfinished(): Promise<string[]>;
  /** Deletes the finished rooms whose snapshot was stored before that relay time, unless they are in use. */
  expire(before: number, inUse: (code: string) => boolean): Promise<void>;
}
