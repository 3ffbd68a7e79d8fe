import type { RoomSession, RoomView } from "@shadowdrop/client";
import type { Guest } from "@shadowdrop/protocol";
import type { Run } from "../run/run";

// As much of the world as the invariants look at. They change none of it.

export interface SeenDevice {
  readonly guest: Guest;
  readonly pagesOpened: number;
  readonly troubledUntil: number;
  readonly throttledAt: number;
}

export interface SeenWire {
  readonly device: SeenDevice;
  readonly code: string;
}

export interface SeenPage extends SeenWire {
  readonly session: RoomSession;
  readonly view: RoomView;
}

export interface SeenWorld extends Run {
  readonly machine: { now(): number; isRunning(code: string): boolean; readonly heartbeatMs: number };
  readonly devices: ReadonlyMap<string, SeenDevice>;
}
