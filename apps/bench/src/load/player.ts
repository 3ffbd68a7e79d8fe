import { LIMITS } from "@shadowdrop/protocol";
import type { RawSocket } from "./raw-socket";
import type { Cue, Scripts } from "./script";
import type { Tally } from "./tally";

export const HEARTBEAT_MS = 2000;

/** One seat: sends its recorded batches on time, and times the opponent's. */
export class Player {
  private cues: readonly Cue[] = [];
  /** When each batch of this round went. */
  private sentAt: number[] = [];
  private heardCount = 0;
  private startsAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly heartbeat: NodeJS.Timeout;

  constructor(
    private readonly socket: RawSocket,
    scripts: Scripts,
    private readonly tally: Tally,
  ) {
    this.heartbeat = setInterval(() => this.send(scripts.ping), HEARTBEAT_MS);
  }

  send(wire: Uint8Array): void {
    this.tally.frames++;
    this.socket.write(wire);
  }

  /** Starts the countdown. */
  begin(cues: readonly Cue[]): void {
    clearTimeout(this.timer);
    this.cues = cues;
    this.sentAt = [];
    this.heardCount = 0;
    this.startsAt = performance.now() + LIMITS.countdownMs;
    this.play();
  }

  /** The opponent's next batch has arrived. */
  heard(opponent: Player): void {
    const sentAt = opponent.sentAt[this.heardCount++];
    if (sentAt === undefined) throw new Error("A batch arrived that was never sent");
    this.tally.latenciesMs.push(performance.now() - sentAt);
    if (!this.timer) this.play();
  }

  hasHeardAll(opponent: Player): boolean {
    return this.heardCount === opponent.cues.length;
  }

  close(): void {
    clearTimeout(this.timer);
    clearInterval(this.heartbeat);
    this.socket.close();
  }

  private play(): void {
    this.timer = undefined;
    for (let cue = this.cues[this.sentAt.length]; cue; cue = this.cues[this.sentAt.length]) {
      const now = performance.now();
      const dueAt = this.startsAt + cue.atMs;
      if (dueAt > now + 1) {
        this.timer = setTimeout(() => this.wake(dueAt), Math.ceil(dueAt - now));
        return;
      }
      if (cue.after > this.heardCount) return;
      this.sentAt.push(now);
      this.send(cue.wire);
    }
  }

  private wake(dueAt: number): void {
    this.tally.lagsMs.push(performance.now() - dueAt);
    this.play();
  }
}
