import { type Pair, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { isPadCode, onPad } from "../../../game/input/pad-codes";
import type { Controls } from "../../../game/settings/settings";
import { bindingsFrom } from "./player";

/** The `id` names a make of gamepad, so two may share it. The `index` may change when one is plugged in again. */
export type Pad = Pick<Gamepad, "index" | "id">;

/** What a seat is played with. Its side of the screen takes touches whichever it is. */
export type Device =
  | { readonly kind: "none" | "keys" }
  | { readonly kind: "pad"; readonly index: number; readonly id: string }
  | { readonly kind: "unplugged"; readonly id: string };

export type Devices = Pair<Device>;

export const NO_DEVICE: Device = { kind: "none" };

export function isFree({ kind }: Device): boolean {
  return kind === "none" || kind === "unplugged";
}

function seatOf(devices: Devices, { index }: Pad): Seat | undefined {
  return SEATS.find((seat) => devices[seat].kind === "pad" && devices[seat].index === index);
}

function seatsMissing(devices: Devices, { id }: Pad): Seat[] {
  return SEATS.filter((seat) => devices[seat].kind === "unplugged" && devices[seat].id === id);
}

function withPad(devices: Devices, seat: Seat | undefined, pad: Pad): Devices {
  if (seat === undefined || seatOf(devices, pad) !== undefined) return devices;
  return withSeat<Device>(devices, seat, { kind: "pad", index: pad.index, id: pad.id });
}

export function keysJoined(devices: Devices, seat: Seat): Devices {
  return isFree(devices[seat]) ? withSeat<Device>(devices, seat, { kind: "keys" }) : devices;
}

/** A gamepad with no seat takes a free one: one that has lost its like if it can, and then the `wanted` one. */
export function padPressed(devices: Devices, pad: Pad, wanted: Seat): Devices {
  const missing = seatsMissing(devices, pad);
  const seats = missing.length > 0 ? missing : SEATS.filter((seat) => isFree(devices[seat]));
  return withPad(devices, seats.includes(wanted) ? wanted : seats[0], pad);
}

/** A gamepad gets its seat back with no press, unless it could be either player's. */
export function padPlugged(devices: Devices, pad: Pad): Devices {
  const missing = seatsMissing(devices, pad);
  return missing.length === 1 ? withPad(devices, missing[0], pad) : devices;
}

export function padUnplugged(devices: Devices, pad: Pad): Devices {
  const seat = seatOf(devices, pad);
  return seat === undefined ? devices : withSeat<Device>(devices, seat, { kind: "unplugged", id: pad.id });
}

/** A player's controls with only their device's bindings, so that nobody else can move their piece. */
export function controlsOn(device: Device, controls: Controls): Controls {
  const keys = bindingsFrom((control) =>
    controls.keys[control].flatMap((code) => {
      if (isPadCode(code)) return device.kind === "pad" ? onPad(code, device.index) : [];
      return device.kind === "keys" || control === "pause" ? code : [];
    }),
  );
  return { ...controls, keys };
}
