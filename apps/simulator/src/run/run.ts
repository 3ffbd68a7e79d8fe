import { Chance } from "./chance";
import type { Counter } from "./coverage";
import { Scheduler } from "./scheduler";

const LONGEST_EXCUSE_MS = 10_000;
/** The relay cannot tell two standstills so close together from one. */
const JOINED_WITHIN_MS = 300;

/** A broken invariant. */
class Violation extends Error {
  override readonly name = "Violation";
}

/** One seed's time, chance and findings. */
export class Run {
  readonly scheduler = new Scheduler();
  readonly chance: Chance;
  readonly counts = new Map<Counter, number>();
  /** When the last fault so far will be over. */
  calmAt = 0;
  /** The latest stretch in which the relay or its disk stood still. */
  private standstill = { from: 0, to: Number.NEGATIVE_INFINITY };
  /** The end of the latest standstill, or the latest load of a room. */
  excusedFrom = 0;
  /** Until when that can rightly excuse anyone: twice as long as a standstill lasted, and at most ten seconds. */
  excusedUntil = 0;

  constructor(
    readonly seed: number,
    readonly trace?: (line: string) => void,
  ) {
    this.chance = new Chance(seed);
  }

  get now(): number {
    return this.scheduler.now;
  }

  /** Notes a fault that lasts so long, and returns when it ends. */
  disturb(ms: number): number {
    this.calmAt = Math.max(this.calmAt, this.now + ms);
    return this.now + ms;
  }

  /** Notes a fault that holds the relay up for so long, and returns when it ends. */
  holdUp(ms: number): number {
    const { now, standstill } = this;
    const to = Math.max(standstill.to, this.disturb(ms));
    this.standstill = { from: now <= standstill.to + JOINED_WITHIN_MS ? standstill.from : now, to };
    this.excuse(to, 2 * (to - this.standstill.from));
    return now + ms;
  }

  excuse(from: number, ms: number = LONGEST_EXCUSE_MS): void {
    this.excusedFrom = Math.max(this.excusedFrom, from);
    this.excusedUntil = Math.max(this.excusedUntil, from + Math.min(ms, LONGEST_EXCUSE_MS));
  }

  count(counter: Counter): void {
    this.counts.set(counter, (this.counts.get(counter) ?? 0) + 1);
  }

  note(text: string): void {
    this.trace?.(`${(this.now / 1000).toFixed(3).padStart(8)}  ${text}`);
  }

  violate(invariant: string, detail: string): void {
    this.scheduler.abort(new Violation(`${invariant}: ${detail} (at ${this.now} ms)`));
  }

  async run(ms: number): Promise<void> {
    await this.scheduler.run(ms);
  }

  /** Throws if it takes longer than `withinMs`. */
  async until(done: () => unknown, withinMs = 60_000, what = String(done)): Promise<void> {
    if (!(await this.scheduler.run(withinMs, done))) throw new Violation(`Not within ${withinMs} ms: ${what}`);
  }

  /** Lets time pass until a promise of the relay's or a session's has settled. */
  async wait<Value>(promise: Promise<Value>): Promise<Value> {
    let settled = false;
    const settle = (): void => {
      settled = true;
    };
    promise.then(settle, settle);
    await this.until(() => settled, 60_000, "a promise settles");
    return promise;
  }
}
