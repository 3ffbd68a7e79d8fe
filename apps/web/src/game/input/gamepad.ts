import { PAD_EVENT, type PadEvent } from "./keys";
import { PadReader } from "./pad-reader";

/** Gamepads send no events, and polling only once a frame would round every press to a frame. */
const POLL_MS = 4;
const START = "Pad9";

function announce(code: string, down: boolean): void {
  const detail: PadEvent["detail"] = { code, down, atMs: performance.now() };
  const untaken = dispatchEvent(new CustomEvent(PAD_EVENT, { detail, cancelable: true }));
  // Between rounds, Start presses the page's main button, so a player need not reach for the keyboard.
  if (untaken && down && code === START && !document.querySelector("dialog[open],.play.live")) {
    document.querySelector<HTMLElement>("main .button.primary")?.click();
  }
}

/** Announces the controls of every gamepad as one, for as long as the page lives. */
export function watchGamepads(): void {
  const readers = new Map<number, PadReader>();
  // The next pad in this slot may be of another kind.
  addEventListener("gamepaddisconnected", ({ gamepad }) => readers.delete(gamepad.index));
  const heldOn = (pad: Gamepad | null, slot: number): string[] => {
    if (!pad) return [];
    const reader = readers.get(slot) ?? new PadReader();
    readers.set(slot, reader);
    return reader.held(pad, performance.now());
  };
  let held = new Set<string>();
  setInterval(() => {
    const before = held;
    held = new Set([...navigator.getGamepads()].flatMap(heldOn));
    for (const code of before) if (!held.has(code)) announce(code, false);
    for (const code of held) if (!before.has(code)) announce(code, true);
  }, POLL_MS);
}
