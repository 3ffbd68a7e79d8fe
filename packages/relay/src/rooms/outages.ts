import { RELAY_LIMITS } from "../limits";

const { stallMs, excuseMs, excuseFactor } = RELAY_LIMITS;

/** Notices when the relay itself held a room up, and says how long its people are excused for that. */
export class Outages {
  private tickedAt: number;
  private excusedUntil: number;
  private current: { readonly from: number; to: number } | null = null;
  /** What has ended and is not yet in the log. Infinite for a room that was down for nobody knows how long. */
  private lostMs: number;

  /** A room that has just been loaded may have been down, unless it is new. */
  constructor(now: number, isNew: boolean) {
    this.tickedAt = now;
    this.excusedUntil = isNew ? 0 : now + excuseMs;
    this.lostMs = isNew ? 0 : Number.POSITIVE_INFINITY;
  }

  get hasNews(): boolean {
    return this.lostMs > 0;
  }

  /** At every tick, even of a room that is resting. */
  watch(now: number, committingSince: number | null): void {
    const stalledSince = Math.min(this.tickedAt, committingSince ?? now);
    this.tickedAt = now;
    if (now - stalledSince > stallMs) {
      this.current = { from: this.current?.from ?? stalledSince, to: now };
      // Short stalls drop no socket, and whoever could cause one would otherwise never be late.
      const forMs = Math.min(excuseMs, excuseFactor * (now - this.current.from));
      this.excusedUntil = Math.max(this.excusedUntil, now + forMs);
    } else if (this.current) {
      this.lostMs += this.current.to - this.current.from;
      this.current = null;
    }
  }

  isExcused(now: number): boolean {
    return now < this.excusedUntil || now - this.tickedAt > stallMs;
  }

  takeLostMs(): number {
    const { lostMs } = this;
    this.lostMs = 0;
    return lostMs;
  }
}
