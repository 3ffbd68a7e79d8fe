import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../settings/controls";
import { settingsStore } from "../settings/store";

/** Gamepad buttons are announced on the window under this name, with a code such as `Pad0`. */
export const PAD_EVENT = "padbutton";
export type PadEvent = CustomEvent<{ readonly code: string; readonly down: boolean; readonly atMs: number }>;

interface KeyListener {
  /** Returns whether the key is taken, and so kept from the browser. */
  down(code: string, atMs: number, isRepeat: boolean): boolean;
  up?(code: string, atMs: number): void;
  /** Releases may go unseen from here on, so nothing should count as held. */
  lost?(atMs: number): void;
}

/** A menu marked `data-yields-keys` keeps only the keys that no listener takes. */
function isTyping(): boolean {
  const field =
    "input:not([type=range],[type=checkbox],[type=radio],[type=file]),textarea,select:not([data-yields-keys]),[contenteditable]";
  return Boolean(document.activeElement?.matches(field) || document.querySelector("dialog[open]"));
}

const listeners = new Set<KeyListener>();
let isListening = false;

/** Hears the keys that are the game's: bare ones, pressed outside any field, dialog or input method. */
export function listenForKeys(listener: KeyListener): () => void {
  listeners.add(listener);
  if (!isListening) listenOnWindow();
  isListening = true;
  return () => void listeners.delete(listener);
}

/** Once for all listeners, since on a slow phone each one on the window delays every key. */
function listenOnWindow(): void {
  const on = <Kind extends Event>(type: string, listener: (event: Kind) => void): void =>
    addEventListener(type, listener as EventListener);
  const taken = new Set<string>();
  const down: KeyListener["down"] = (...press) => [...listeners].filter((each) => each.down(...press)).length > 0;
  const up = (code: string, atMs: number): void => {
    for (const each of listeners) each.up?.(code, atMs);
  };
  const lose = (event: Event): void => {
    for (const each of listeners) each.lost?.(event.timeStamp);
  };

  on("keydown", (event: KeyboardEvent) => {
    // macOS reports no releases while Cmd is down.
    if (isTyping() || event.isComposing || event.key === "Process" || event.metaKey) return lose(event);
    if (event.ctrlKey || event.altKey) return;
    // A key that the game took stays the game's until it is released, even if the round ends under it.
    if (down(event.code, event.timeStamp, event.repeat) || (event.repeat && taken.has(event.code))) {
      taken.add(event.code);
      event.preventDefault();
    }
  });
  on("keyup", (event: KeyboardEvent) => {
    // Firefox presses a focused button when Space comes up.
    if (taken.delete(event.code)) event.preventDefault();
    up(event.code, event.timeStamp);
  });
  on(PAD_EVENT, (event: PadEvent) => {
    const { detail } = event;
    if (!detail.down) up(detail.code, detail.atMs);
    else if (!isTyping() && down(detail.code, detail.atMs, false)) event.preventDefault();
  });
  on("focusin", (event) => isTyping() && lose(event));
  for (const type of ["blur", "visibilitychange", "compositionstart", "contextmenu"]) on(type, lose);
}

/** Runs `action` when a key bound to `command` is pressed. Pass null to leave the key alone. */
export function useCommand(command: Command, action: ((atMs: number) => void) | null): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(
    () =>
      listenForKeys({
        down(code, atMs, isRepeat) {
          if (!latest.current || !settingsStore.getState().keys[command].includes(code)) return false;
          if (!isRepeat) latest.current(atMs);
          return true;
        },
      }),
    [command],
  );
}
