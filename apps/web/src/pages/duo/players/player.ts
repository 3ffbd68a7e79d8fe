import type { Pair, Seat } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { isPadCode } from "../../../game/input/pad-codes";
import { type Bindings, CONTROLS, type Control, DEFAULT_BINDINGS, MOVES } from "../../../game/settings/controls";
import { type Controls, parseSettings } from "../../../game/settings/settings";
import { fieldsOf } from "../../../game/storage/storage";
import { shownName } from "../../../game/summary/outcomes";

export interface Player extends Controls {
  /** As typed. `nameOf` gives the one to show. */
  readonly name: string;
}

/** No key restarts, since one player's slip would cost both the round. */
export const OWN_CONTROLS: readonly Control[] = [...MOVES, "pause"];

/**
 * One cluster for each hand, in the same shape on both halves of a laptop's keyboard. None is Shift (sticky keys), Ctrl
 * (beside W), Space or Enter (which press buttons), or / or ' (Firefox's quick find).
 */
const DEFAULT_KEYS: Partial<Record<Control, Pair<string>>> = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  softDrop: ["KeyS", "ArrowDown"],
  hardDrop: ["KeyW", "ArrowUp"],
  rotateCw: ["KeyV", "Period"],
  rotateCcw: ["KeyC", "Comma"],
  rotate180: ["KeyF", "KeyK"],
  hold: ["KeyX", "KeyM"],
  pause: ["Escape", "KeyP"],
};

export function bindingsFrom(codesOf: (control: Control) => readonly string[]): Bindings {
  const entries = CONTROLS.map((control) => [control, OWN_CONTROLS.includes(control) ? codesOf(control) : []]);
  return Object.fromEntries(entries);
}

export function defaultBindings(seat: Seat): Bindings {
  return bindingsFrom((control) => [
    DEFAULT_KEYS[control]?.[seat] ?? "",
    ...DEFAULT_BINDINGS[control].filter(isPadCode),
  ]);
}

/** Each has a gamepad to themselves, so only a key can be one player's and not the other's. */
export function ownsKey({ keys }: Controls, code: string): boolean {
  return !isPadCode(code) && CONTROLS.some((control) => keys[control].includes(code));
}

export function withoutKeysOf(other: Controls, player: Player): Player {
  return { ...player, keys: bindingsFrom((control) => player.keys[control].filter((code) => !ownsKey(other, code))) };
}

/** Each damaged or missing value falls back to its default by itself. */
export function parsePlayer(stored: unknown, seat: Seat): Player {
  const fields = fieldsOf(stored);
  const { dasMs, arrMs, dasCutMs, softDrop, touchButtons, keys } = parseSettings(fields, defaultBindings(seat));
  const name = typeof fields.name === "string" ? fields.name.slice(0, LIMITS.nameLength) : "";
  return { name, dasMs, arrMs, dasCutMs, softDrop, touchButtons, keys: bindingsFrom((control) => keys[control]) };
}

export function parsePlayers(stored: unknown): Pair<Player> {
  const first = parsePlayer(fieldsOf(stored)[0], 0);
  return [first, withoutKeysOf(first, parsePlayer(fieldsOf(stored)[1], 1))];
}

export function nameOf(typed: string, seat: Seat): string {
  return shownName(typed.trim(), seat);
}
