import type { Guest } from "@shadowdrop/protocol";
import type { Endpoint, Network, Wire } from "./wire";

/** One guest's phone or laptop: a clock of its own, and a path to the relay. */
export class Device implements Endpoint {
  readonly guest: Guest;
  readonly wakeListeners = new Set<() => void>();
  pagesOpened = 0;
  /** Each way, a frame takes `latencyMs` and up to `jitterMs` more. */
  latencyMs = 20;
  jitterMs = 0;
  /** How much faster than true its clock runs. Set it before a page is opened. */
  drift = 0;
  readonly stalledUntil = { up: 0, down: 0 };
  offlineUntil = 0;
  asleepUntil = 0;
  /** The end of the latest thing that could make its player late through no fault of the relay's. */
  troubledUntil = Number.NEGATIVE_INFINITY;
  /** When one of its pages last had to make do with a throttled timer. */
  throttledAt = Number.NEGATIVE_INFINITY;
  private skewMs: number;

  constructor(
    readonly world: Network,
    name: string,
  ) {
    this.guest = { id: name.toLowerCase(), name };
    this.skewMs = world.chance.fraction() * 1e7;
  }

  readonly now = (): number => this.world.now * (1 + this.drift) + this.skewMs;

  get isAsleep(): boolean {
    return this.world.now < this.asleepUntil;
  }

  get wires(): Wire[] {
    return [...this.world.wires].filter((wire) => wire.device === this);
  }

  delayMs(): number {
    return this.latencyMs + this.world.chance.between(0, this.jitterMs);
  }

  /** Returns when it ends. */
  trouble(ms: number): number {
    const until = this.world.now + ms;
    this.troubledUntil = Math.max(this.troubledUntil, until);
    return until;
  }

  /** Nothing is lost, but nothing gets through. */
  stall(ms: number, directions: readonly ("up" | "down")[] = ["up", "down"]): void {
    this.world.disturb(ms);
    for (const way of directions) this.stalledUntil[way] = Math.max(this.stalledUntil[way], this.trouble(ms));
  }

  /** Its sockets die without a word, and no new one opens. */
  goOffline(ms: number, noticeMs?: number): void {
    this.world.disturb(ms);
    this.offlineUntil = Math.max(this.offlineUntil, this.trouble(ms));
    for (const wire of this.wires) wire.halfOpen(noticeMs);
  }

  /** Nothing runs. The monotonic clock stops on some systems, and only some pages are told that they have woken. */
  sleep(ms: number, { clockStops = true, told = true } = {}): void {
    if (this.isAsleep) return;
    this.world.disturb(ms);
    this.asleepUntil = this.trouble(ms);
    if (clockStops) this.skewMs -= ms * (1 + this.drift);
    if (!told) return;
    this.world.scheduler.after(ms, () => {
      for (const wake of this.isAsleep ? [] : this.wakeListeners) wake();
    });
  }
}
