/**
 * This node's reading of the relay time that Redis keeps. It runs on the monotonic clock, so the node's wall clock
 * plays no part, and is corrected only as far as a round trip proves it wrong.
 */
export class SharedClock {
  private offsetMs: number | null = null;
  private latest = 0;

  constructor(readonly local: () => number = () => performance.now()) {}

  /** 0 before the first sample. Stands still rather than go back. */
  readonly now = (): number => {
    if (this.offsetMs !== null) this.latest = Math.max(this.latest, Math.floor(this.local() + this.offsetMs));
    return this.latest;
  };

  /** Redis read `relayMs`, rounded down, between the local time `sentAt` and now. */
  sample(sentAt: number, relayMs: number): void {
    const least = relayMs - this.local();
    this.offsetMs = Math.min(Math.max(this.offsetMs ?? least, least), relayMs + 1 - sentAt);
  }
}
