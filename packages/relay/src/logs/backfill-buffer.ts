import { entriesFrame } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { ByteLog } from "./byte-log";

/** A room's latest committed entries, already encoded. Live frames and backfill are both cut from it. */
export class BackfillBuffer {
  private readonly bytes = new ByteLog();
  private offsets: number[] = [];
  /** Where the buffer ended when it was last collected. */
  private mark: { readonly position: number; readonly at: number };

  /** `base` is the position just before the first entry held. */
  constructor(
    private base: number,
    now: number,
  ) {
    this.mark = { position: base, at: now };
  }

  get position(): number {
    return this.base + this.offsets.length;
  }

  get byteLength(): number {
    return this.bytes.length;
  }

  /** When `collect` next has entries to drop, unless the buffer outgrows its size first. */
  get collectAt(): number {
    return this.mark.at + RELAY_LIMITS.backfillAgeMs;
  }

  add(entry: Uint8Array): void {
    this.offsets.push(this.bytes.length);
    this.bytes.append(entry);
  }

  /** All entries after `position` as one frame, or null if the buffer does not reach that far. */
  frameAfter(position: number): Uint8Array | null {
    if (position < this.base || position > this.position) return null;
    return entriesFrame(position + 1, this.bytes.from(this.offsets[position - this.base] ?? this.bytes.length));
  }

  /** Entries live for between one and two `backfillAgeMs`, so that their ages need not be kept. */
  collect(now: number): void {
    if (now >= this.collectAt) {
      this.dropUpTo(this.mark.position);
      this.mark = { position: this.position, at: now };
    }
    while (this.bytes.length > RELAY_LIMITS.backfillBytes)
      this.dropUpTo(this.base + Math.ceil(this.offsets.length / 2));
  }

  private dropUpTo(position: number): void {
    const count = position - this.base;
    if (count <= 0) return;
    const byteCount = this.offsets[count] ?? this.bytes.length;
    this.offsets = this.offsets.slice(count).map((offset) => offset - byteCount);
    this.bytes.drop(byteCount);
    this.base = position;
  }
}
