import { type Entry, type RoomState, reduceRoom } from "@shadowdrop/protocol";

const MOST_HELD = 10_000;

/** Turns log entries that come late, early or twice into one room, reduced in the relay's order. */
export class Feed {
  /** Entries ahead of the room, by position, waiting for backfill to close the gap. */
  private readonly held = new Map<number, Entry>();

  constructor(
    public room: RoomState | null,
    private readonly applied: (entry: Entry, before: RoomState) => void,
  ) {}

  get hasGap(): boolean {
    return this.held.size > 0;
  }

  add(first: number, entries: readonly Entry[]): void {
    for (const [index, entry] of entries.entries()) {
      const position = first + index;
      if (this.room?.position === position - 1) this.apply(this.room, entry);
      else if (position > (this.room?.position ?? 0) && this.held.size < MOST_HELD) this.held.set(position, entry);
    }
    this.release();
  }

  adopt(snapshot: RoomState): void {
    this.room = snapshot;
    this.release();
  }

  /** Applies the held entries that now follow on, and forgets those that are already in the room. */
  private release(): void {
    if (!this.room || !this.hasGap) return;
    for (let next = this.held.get(this.room.position + 1); next; next = this.held.get(this.room.position + 1)) {
      this.apply(this.room, next);
    }
    for (const position of this.held.keys()) if (position <= this.room.position) this.held.delete(position);
  }

  private apply(before: RoomState, entry: Entry): void {
    this.room = reduceRoom(before, entry);
    this.applied(entry, before);
  }
}
