import type { RoomState } from "@shadowdrop/protocol";
import { Witness } from "../invariants/witness";
import { Run } from "../run/run";
import { Device } from "./device";
import { Disk } from "./disk";
import { Machine } from "./machine";
import type { PageOptions } from "./page";
import type { Wire } from "./wire";

/** A relay, its storage, and guests' devices, with everything between them faked and everything watched. */
export class World extends Run {
  readonly disk: Disk = new Disk(this);
  readonly machine: Machine = new Machine(this);
  readonly witness: Witness = new Witness(this);
  readonly devices = new Map<string, Device>();
  readonly wires = new Set<Wire>();

  device(name: string): Device {
    const device = new Device(this, name);
    this.devices.set(device.guest.id, device);
    return device;
  }

  /** What the server would render into a page now, if it has the room in memory. */
  render(device: Device, code: string): PageOptions["snapshot"] {
    const room = this.machine.process?.running.get(code)?.state;
    if (!room) return undefined;
    this.witness.showed(code, room.position);
    return { room: JSON.parse(JSON.stringify(room)) as RoomState, guest: device.guest, now: this.machine.now() };
  }
}
