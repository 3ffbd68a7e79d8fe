import { refusal } from "@shadowdrop/protocol";
import { Refused } from "../refused";

/** Waits that end with a tick, since the relay has no timers. */
export class Pauses {
  private readonly endsAt = new Map<() => void, number>();
  private isClosed = false;

  /** Rejects if the relay closes first. */
  async until(time: number): Promise<void> {
    if (!this.isClosed) await new Promise<void>((resolve) => this.endsAt.set(resolve, time));
    if (this.isClosed) throw new Refused(refusal("unavailable"));
  }

  tick(now: number): void {
    for (const [end, time] of this.endsAt) {
      if (time > now) continue;
      this.endsAt.delete(end);
      end();
    }
  }

  close(): void {
    this.isClosed = true;
    this.tick(Number.POSITIVE_INFINITY);
  }
}
