import { RELAY_LIMITS, Relay, type Services, type TournamentServices, Tournaments } from "@shadowdrop/relay";
import { pairSwiss } from "@shadowdrop/tournament";
import type { Run } from "../run/run";
import { type Caller, type Disk, DiskFault } from "./disk";

const EPOCH_MS = 1_800_000_000_000;

interface Surroundings extends Run {
  readonly disk: Disk;
  readonly wires: Iterable<{ relayDied(silently: boolean): void }>;
}

/** The computer that runs the relay, one process after another. */
export class Machine {
  /** Null while no process is running. */
  process: Relay | null = null;
  /** Set it before the first start. */
  runsTournaments = false;
  tournaments: Tournaments | null = null;
  stalledUntil = 0;
  heartbeatMs = 2000;
  /** How long entries gather before they go to the log: a while with SQLite, and no time with Redis. */
  gathersMs = 0;
  /** How much time its clock has missed, over all restarts. */
  missedMs = 0;
  /** What the relay has reported, apart from the disk's own faults. */
  onReport = (error: unknown): void => this.world.scheduler.abort(error);
  private stopping: Relay | null = null;

  constructor(private readonly world: Surroundings) {}

  readonly now = (): number => this.world.now + EPOCH_MS - this.missedMs;

  get relay(): Relay {
    if (!this.process) throw new Error("The relay is down");
    return this.process;
  }

  isRunning(code: string): boolean {
    return this.isServing && this.relay.running.has(code);
  }

  get isServing(): boolean {
    return this.process !== null && this.process !== this.stopping;
  }

  start(): void {
    const { world } = this;
    const caller: Caller = {
      isAlive: () => this.process === relay,
      answer: (callback) => {
        if (!caller.isAlive()) return;
        if (world.now >= this.stalledUntil) callback();
        else world.scheduler.after(this.stalledUntil - world.now, () => caller.answer(callback));
      },
    };
    const archive = world.disk.archiveFor(caller);
    const services: Services = {
      now: this.now,
      dateOf: (relayTime) => relayTime,
      random: world.chance.uint32,
      log: world.disk.logFor(caller),
      archive,
      defer: (work) => world.scheduler.after(0, () => caller.answer(work)),
      beforeCommit: (work) =>
        this.gathersMs > 0 ? world.scheduler.after(this.gathersMs, () => caller.answer(work)) : work(),
      report: (error) => this.report(error),
      heartbeatMs: this.heartbeatMs,
      build: "simulated",
    };
    const relay: Relay = new Relay(services);
    const pair: TournamentServices["pair"] = (job) =>
      new Promise((resolve) =>
        world.scheduler.after(world.chance.between(20, 800), () => caller.answer(() => resolve(pairSwiss(...job)))),
      );
    const tournaments = this.runsTournaments
      ? new Tournaments({ ...services, archive, pair, direct: (order) => relay.direct(order) })
      : null;
    this.tournaments = tournaments;
    this.process = relay;
    this.stalledUntil = 0;
    const tick = (): void => {
      relay.tick();
      tournaments?.tick();
      world.scheduler.after(RELAY_LIMITS.tickMs, () => caller.answer(tick));
    };
    tick();
    for (const runner of [relay, tournaments]) runner?.resume().catch((error) => this.report(error));
  }

  report(error: unknown): void {
    if (!(error instanceof DiskFault)) this.onReport(error);
  }

  /** The process does nothing for a while, and then finds everything waiting. */
  stall(ms: number): void {
    this.stalledUntil = Math.max(this.stalledUntil, this.world.holdUp(ms));
  }

  /**
   * Kills the process and starts another after `downMs`. If the whole machine went, sockets are not closed,
   * and its clock may have missed `lostMs` of the time that it was down.
   */
  crash(downMs: number, { silently = false, lostMs = 0 } = {}): void {
    const { world } = this;
    if (!this.process) return;
    this.process = null;
    this.tournaments = null;
    for (const wire of world.wires) wire.relayDied(silently);
    world.disturb(downMs);
    world.scheduler.after(downMs, () => {
      this.missedMs += lostMs;
      this.start();
    });
  }

  /** As on SIGTERM. */
  restart(downMs: number): void {
    const relay = this.process;
    this.stopping = relay;
    if (!relay) return;
    Promise.all([this.tournaments?.close(), relay.close()]).then(
      () => this.process === relay && this.crash(downMs),
      (error) => this.report(error),
    );
  }
}
