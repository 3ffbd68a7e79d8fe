import { percentile } from "../report";

export interface Totals {
  /** Frames sent, of every kind. */
  readonly frames: number;
  readonly rounds: number;
  /** New rooms that the relay was too full for. */
  readonly refusals: number;
  /** Batches that reached the opponent, and how long they took from being sent. */
  readonly batches: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** How far behind its own timetable the generator sent. If this is large, so is its share of the latency. */
  readonly lagP99Ms: number;
}

/** What the load generator has seen since it was last asked. */
export class Tally {
  frames = 0;
  rounds = 0;
  refusals = 0;
  latenciesMs: number[] = [];
  lagsMs: number[] = [];

  take(): Totals {
    const { frames, rounds, refusals, latenciesMs, lagsMs } = this;
    Object.assign(this, new Tally());
    const [p50Ms, p99Ms] = [percentile(latenciesMs, 0.5), percentile(latenciesMs, 0.99)];
    return { frames, rounds, refusals, batches: latenciesMs.length, p50Ms, p99Ms, lagP99Ms: percentile(lagsMs, 0.99) };
  }
}
