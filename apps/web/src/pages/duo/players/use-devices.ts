import { SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { listenForKeys } from "../../../game/input/keys";
import { padOf } from "../../../game/input/pad-codes";
import { useStore } from "../../../ui/use-store";
import { preferencesStore } from "../preferences";
import { type Devices, keysJoined, NO_DEVICE, padPlugged, padPressed, padUnplugged } from "./devices";
import { ownsKey } from "./player";

const PAD_RIGHT = "Pad15";

function afterPress(devices: Devices, code: string): Devices {
  const press = padOf(code);
  const pad = press && navigator.getGamepads()[press.index];
  if (pad) return padPressed(devices, pad, press.control === PAD_RIGHT ? 1 : 0);
  const owner = SEATS.find((seat) => ownsKey(preferencesStore.getState().players[seat], code));
  return owner === undefined ? devices : keysJoined(devices, owner);
}

export interface Seating {
  readonly devices: Devices;
  /** With keys or touch. */
  join(seat: Seat): void;
  leave(seat: Seat): void;
}

/** Who plays with what. A free seat goes to whoever presses one of its keys, or a button on a gamepad. */
export function useDevices(): Seating {
  const store = useMemo(() => createStore<Devices>(() => [NO_DEVICE, NO_DEVICE]), []);
  /** Returns whether anything changed. */
  const change = (next: (devices: Devices) => Devices): boolean => {
    const before = store.getState();
    store.setState(next, true);
    return store.getState() !== before;
  };
  useLayoutEffect(() => listenForKeys({ down: (code) => change((devices) => afterPress(devices, code)) }), []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("gamepadconnected", ({ gamepad }) => change((all) => padPlugged(all, gamepad)), options);
    addEventListener("gamepaddisconnected", ({ gamepad }) => change((all) => padUnplugged(all, gamepad)), options);
    return () => listening.abort();
  }, []);
  return {
    devices: useStore(store, (devices) => devices),
    join: (seat) => change((devices) => keysJoined(devices, seat)),
    leave: (seat) => change((devices) => withSeat(devices, seat, NO_DEVICE)),
  };
}
