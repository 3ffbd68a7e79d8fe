import type { RoomState } from "@shadowdrop/protocol";
import type { Counter } from "../coverage";
import { Witness } from "../invariants/witness";
import { Chance } from "./chance";
import { Device } from "./device";
import { Disk } from "./disk";
import { Machine } from "./machine";
import type { PageOptions } from "./page";
import { Scheduler } from "./scheduler";
import type { Wire } from "./wire";

/** A broken invariant. */
class Violation extends Error {
  override readonly name = "Violation";
}

/** A relay, its storage, and guests' devices, with everything between them faked and everything watched. */
export class World {
  readonly scheduler = new Scheduler();
  readonly chance: Chance;
  readonly disk = new Disk(this);
  readonly machine = new Machine(this);
  readonly witness = new Witness(this);
  readonly devices = new Map<string, Device>();
  /** Those that the relay has, or is about to have. */
  readonly wires = new Set<Wire>();
  readonly counts = new Map<Counter, number>();
  /** When the last fault so far will be over. */
  calmAt = 0;

  constructor(
    readonly seed: number,
    readonly trace?: (line: string) => void,
  ) {
    this.chance = new Chance(seed);
  }

  get now(): number {
    return this.scheduler.now;
  }

  device(name: string): Device {
    const device = new Device(this, name);
    this.devices.set(device.guest.id, device);
    return device;
  }

  /** What the server would render into a page now, if it has the room in memory. */
  render(device: Device, code: string): PageOptions["snapshot"] {
    const room = this.machine.process?.rooms.get(code)?.state;
    if (!room) return undefined;
    this.witness.showed(code, room.position);
    return { room: JSON.parse(JSON.stringify(room)) as RoomState, guest: device.guest, now: this.machine.now() };
  }

  /** Notes a fault that lasts so long, and returns when it ends. */
  disturb(ms: number): number {
    this.calmAt = Math.max(this.calmAt, this.now + ms);
    return this.now + ms;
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
