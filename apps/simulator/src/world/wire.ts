import type { Socket, SocketListener } from "@shadowdrop/client";
import type { Frame } from "@shadowdrop/protocol";
import { codeIn, Gate, TOURNAMENT } from "@shadowdrop/relay";
import type { SeenDevice } from "../invariants/seen";
import type { Witness } from "../invariants/witness";
import type { Run } from "../run/run";
import type { Machine } from "./machine";

/** How long the server's keep-alive takes to give up on a peer that has gone silent. */
const NOTICE_MS = 45_000;

/** All that lies beyond a device. */
export interface Network extends Run {
  readonly machine: Machine;
  readonly witness: Witness;
  /** Those that the relay has, or is about to have. */
  readonly wires: Set<Wire>;
}

/** What a wire needs of the device at its end. */
export interface Endpoint extends SeenDevice {
  readonly world: Network;
  readonly stalledUntil: { readonly up: number; readonly down: number };
  readonly offlineUntil: number;
  readonly asleepUntil: number;
  delayMs(): number;
  trouble(ms: number): number;
}

/** One direction of a connection: in order, late, and held up while either the path or the reader is. */
class Pipe {
  isBroken = false;
  private readonly queue: { readonly at: number; readonly deliver: () => void }[] = [];

  constructor(
    private readonly device: Endpoint,
    private readonly blockedUntil: () => number,
  ) {}

  send(deliver: () => void): void {
    if (this.isBroken) return;
    const delayMs = this.device.delayMs();
    const { scheduler } = this.device.world;
    if (this.queue.push({ at: scheduler.now + delayMs, deliver }) === 1) scheduler.after(delayMs, this.pump);
  }

  private readonly pump = (): void => {
    const { scheduler } = this.device.world;
    const next = this.queue[0];
    if (!next || this.isBroken) return;
    const waitMs = Math.max(next.at, this.blockedUntil()) - scheduler.now;
    if (waitMs > 0) {
      scheduler.after(waitMs, this.pump);
      return;
    }
    this.queue.shift();
    if (this.queue[0]) scheduler.after(this.queue[0].at - scheduler.now, this.pump);
    next.deliver();
  };
}

/** A socket between a device and a production `Gate`. */
export class Wire implements Socket {
  private readonly world: Network;
  private readonly up: Pipe;
  private readonly down: Pipe;
  private gate: Gate | null = null;
  private isClosed = false;
  private heldUntil = 0;

  constructor(
    readonly device: Endpoint,
    /** A room's code, or a tournament's key. */
    readonly code: string,
    private readonly listener: SocketListener,
  ) {
    const { world } = device;
    this.world = world;
    this.up = new Pipe(device, () => Math.max(device.stalledUntil.up, this.heldUntil, world.machine.stalledUntil));
    this.down = new Pipe(device, () => Math.max(device.stalledUntil.down, device.asleepUntil));
    world.wires.add(this);
    if (world.now >= device.offlineUntil) this.up.send(() => this.accept());
    // With no network, some attempts fail at once and others hang.
    else if (world.chance.happens(0.5)) this.hangUp();
    else world.wires.delete(this);
  }

  get isSound(): boolean {
    return this.gate !== null && !this.isClosed && !this.up.isBroken && !this.down.isBroken;
  }

  send(frame: Frame): void {
    if (!codeIn(TOURNAMENT, this.code)) this.world.witness.sent(this, frame);
    this.up.send(() => this.gate?.receive(frame));
  }

  close(): void {
    this.isClosed = true;
    this.up.send(() => this.leaveRelay());
  }

  /** As after a lost packet: this socket's frames to the relay wait, and others' overtake them. */
  holdUp(ms: number): void {
    this.device.trouble(ms);
    this.heldUntil = this.world.disturb(ms);
  }

  /** Whatever is on its way is lost, and both ends are told. */
  cut(): void {
    this.halfOpen(this.device.delayMs());
    this.tellClientLater();
  }

  /** Whatever is on its way is lost, and nobody is told. The relay finds out after `noticeMs`. */
  halfOpen(noticeMs: number = NOTICE_MS): void {
    this.up.isBroken = true;
    this.deafen(noticeMs);
  }

  /** The relay still hears, but its acknowledgements are lost, so the client will send everything again. */
  deafen(noticeMs: number = NOTICE_MS): void {
    const { world } = this;
    const notice = (): void => {
      if (world.now < world.machine.stalledUntil) world.scheduler.after(world.machine.stalledUntil - world.now, notice);
      else this.leaveRelay();
    };
    this.down.isBroken = true;
    world.disturb(noticeMs);
    world.scheduler.after(noticeMs, notice);
  }

  relayDied(silently: boolean): void {
    this.gate = null;
    this.up.isBroken = true;
    if (silently) this.world.wires.delete(this);
    else this.hangUp();
  }

  private accept(): void {
    const { machine, witness } = this.world;
    const tournament = codeIn(TOURNAMENT, this.code);
    const runner = tournament ? machine.tournaments : machine.process;
    if (!runner) {
      this.hangUp();
      return;
    }
    this.gate = new Gate({
      socket: {
        send: (frame) => {
          if (!this.gate) return;
          if (tournament) witness.tournament?.told(this.device.guest.id, frame);
          else witness.told(this, frame);
          this.down.send(() => this.isClosed || this.listener.received(frame));
        },
        close: () => this.hangUp(),
      },
      rooms: runner,
      now: machine.now,
      identify: async () => ({ code: tournament ?? this.code, guest: this.device.guest }),
      report: (error) => machine.report(error),
    });
    this.down.send(() => this.isClosed || this.listener.opened());
  }

  private hangUp(): void {
    const { gate } = this;
    this.gate = null;
    this.world.wires.delete(this);
    this.down.send(() => this.isClosed || this.listener.closed());
    // A real socket's close event comes later too.
    const relay = this.world.machine.process;
    if (gate) this.world.scheduler.after(1, () => relay === this.world.machine.process && gate.closed());
  }

  private leaveRelay(): void {
    const { gate } = this;
    this.gate = null;
    this.world.wires.delete(this);
    gate?.closed();
  }

  private tellClientLater(): void {
    new Pipe(this.device, () => this.device.asleepUntil).send(() => this.isClosed || this.listener.closed());
  }
}
