import { PAD_EVENT, type PadEvent } from "./keys";
import { onPad } from "./pad-codes";
import { PadReader } from "./pad-reader";

/** Gamepads send no events, and polling only once a frame would round every press to a frame. */
const POLL_MS = 4;
const START = "Pad9";

/** Returns whether a listener took it. */
function announce(detail: PadEvent["detail"]): boolean {
  return !dispatchEvent(new CustomEvent(PAD_EVENT, { detail, cancelable: true }));
}

/** Between rounds, Start presses the page's main button, so a player need not reach for the keyboard. */
function pressMainButton(): void {
  if (!document.querySelector("dialog[open],.play.live"))
    document.querySelector<HTMLElement>("main .button.primary")?.click();
}

/**
 * Announces the controls of every gamepad, for as long as the page lives. Each has two codes: one that all pads share,
 * for a player alone, and one that names its pad.
 */
export function watchGamepads(): void {
  const readers = new Map<number, PadReader>();
  // The next pad in this slot may be of another kind.
  addEventListener("gamepaddisconnected", ({ gamepad }) => readers.delete(gamepad.index));
  const heldOn = (pad: Gamepad | null, slot: number): string[] => {
    if (!pad) return [];
    const reader = readers.get(slot) ?? new PadReader();
    readers.set(slot, reader);
    return reader.held(pad, performance.now()).flatMap((code) => [code, onPad(code, slot)]);
  };
  let held = new Set<string>();
  setInterval(() => {
    const before = held;
    held = new Set([...navigator.getGamepads()].flatMap(heldOn));
    // One time for all, so that no pad is earlier for being read first.
    const atMs = performance.now();
    for (const code of before) if (!held.has(code)) announce({ code, down: false, atMs });
    const pressed = [...held].filter((code) => !before.has(code));
    const taken = pressed.filter((code) => announce({ code, down: true, atMs }));
    if (pressed.includes(START) && !taken.some((code) => code.startsWith(START))) pressMainButton();
  }, POLL_MS);
}
