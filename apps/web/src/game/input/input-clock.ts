/** About a frame, which even a busy page keeps up with. */
export const TICK_MS = 16;
/** A clock that stands still for this many ticks is too coarse to tell a tap from a held key. */
const STILL_TICKS = 2;

/**
 * Times keys and fingers. That is the page's own clock, unless a privacy mode makes it move in steps, of up to 100 ms.
 * Timers still fire on time there, so it counts its ticks instead. A late tick only makes a press seem shorter.
 */
export class InputClock {
  private countedMs: number | undefined;
  private readMs: number | undefined;
  private stillTicks = 0;

  constructor(private readonly now: () => number) {}

  /** Call every `TICK_MS`. */
  tick(): void {
    const nowMs = this.now();
    this.stillTicks = nowMs === this.readMs ? this.stillTicks + 1 : 0;
    this.readMs = nowMs;
    if (this.countedMs !== undefined) this.countedMs += TICK_MS;
    else if (this.stillTicks === STILL_TICKS) this.countedMs = nowMs;
  }

  /** The time, for measuring how long something lasts, of what has just happened at the page's time `stampMs`. */
  timeOf(stampMs: number): number {
    return this.countedMs ?? stampMs;
  }

  /** The page's time for what is due by `timeMs`, as the game and the relay need it. */
  stampOf(timeMs: number): number {
    return this.countedMs === undefined ? timeMs : this.now();
  }
}
