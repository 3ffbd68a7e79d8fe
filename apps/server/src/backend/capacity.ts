import { performance } from "node:perf_hooks";
import { SEATS } from "@shadowdrop/engine";
import { liveRound, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { Capacity as RelayCapacity } from "@shadowdrop/relay";
import type { Logger } from "pino";

/** `docs/limits.md` explains them. */
export const CAPACITY_LIMITS = {
  sampleEveryMs: 500,
  samples: 4,
  /** The share of its time that the thread may work. Past it, every pause leaves a queue that drains slowly. */
  busy: 0.6,
  /** With fewer in play something else is keeping the thread busy, and turning rooms away would not help. */
  leastRounds: 100,
  /** Two who are seated count as a match until their room has been still for this long. */
  aboutToPlayMs: 60_000,
  logEveryMs: 60_000,
} as const;

interface Sample {
  readonly busy: number;
  readonly inPlay: number;
}

/** A bot does not count, or one address's sockets could fill the relay. */
function hasTwoPeopleSeated(room: RoomState): boolean {
  return SEATS.map((seat) => playerAt(room, seat)).every(
    (each) => each?.absentSince === null && each.botLevel === null,
  );
}

/**
 * Whether this process can carry another match. The thread's measured load decides, whatever the machine. The count
 * is for a crowd that arrives all at once, before there is any load to measure.
 */
export class Capacity implements RelayCapacity {
  refusals = 0;
  /** By room, when it last changed with two people seated and no round. */
  private readonly pairs = new Map<string, number>();
  /** By room, when its round starts or started. */
  private readonly rounds = new Map<string, number>();
  private samples: readonly Sample[] = [];
  private loggedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly mostMatches: number,
    private readonly now: () => number,
    private readonly logger: Pick<Logger, "info">,
  ) {}

  get matchCount(): number {
    return this.rounds.size + this.pairs.size;
  }

  /** The share of the last few seconds in which the thread was working. */
  get busy(): number {
    return this.meanOf("busy");
  }

  get isFull(): boolean {
    if (this.matchCount >= this.mostMatches) return true;
    const inPlay = this.meanOf("inPlay");
    if (inPlay < CAPACITY_LIMITS.leastRounds) return false;
    // A round that is counting down costs nothing yet, but is about to.
    return (this.busy * this.rounds.size) / inPlay >= CAPACITY_LIMITS.busy;
  }

  /** Null for a room that has left memory. */
  follow(code: string, room: RoomState | null): void {
    const round = room && liveRound(room);
    this.rounds.delete(code);
    this.pairs.delete(code);
    if (round) this.rounds.set(code, round.startsAt);
    else if (room && hasTwoPeopleSeated(room)) this.pairs.set(code, this.now());
  }

  /** `busy` is the share of the time since the last sample. */
  sample(busy: number): void {
    const now = this.now();
    for (const [code, at] of this.pairs) if (now - at >= CAPACITY_LIMITS.aboutToPlayMs) this.pairs.delete(code);
    const inPlay = [...this.rounds.values()].filter((startsAt) => startsAt <= now).length;
    this.samples = [...this.samples, { busy, inPlay }].slice(-CAPACITY_LIMITS.samples);
  }

  turnedAway(): void {
    this.refusals++;
    if (this.now() - this.loggedAt < CAPACITY_LIMITS.logEveryMs) return;
    this.loggedAt = this.now();
    const figures = { matches: this.matchCount, MAX_MATCHES: this.mostMatches, busy: Number(this.busy.toFixed(2)) };
    this.logger.info(figures, "The relay is full, and is turning new rooms away");
  }

  private meanOf(figure: keyof Sample): number {
    return this.samples.reduce((sum, sample) => sum + sample[figure] / this.samples.length, 0);
  }
}

/** Samples this thread until the timer is cleared. */
export function watchThread(capacity: Capacity): NodeJS.Timeout {
  let last = performance.eventLoopUtilization();
  return setInterval(() => {
    const reading = performance.eventLoopUtilization();
    capacity.sample(performance.eventLoopUtilization(reading, last).utilization);
    last = reading;
  }, CAPACITY_LIMITS.sampleEveryMs);
}
