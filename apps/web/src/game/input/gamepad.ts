import { PAD_EVENT, type PadEvent } from "./keys";

/** Gamepads send no events, and polling only once a frame would round every press to a frame. */
const POLL_MS = 4;
const STICK_THRESHOLD = 0.55;
const [START, DOWN, LEFT, RIGHT] = [9, 13, 14, 15];

/** The left stick doubles as the direction pad, except upwards, where a slip would drop the piece. */
function pressedButtons({ buttons, axes }: Pick<Gamepad, "buttons" | "axes">): number[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  const [x = 0, y = 0] = axes;
  if (Math.abs(x) > STICK_THRESHOLD) pressed.push(x < 0 ? LEFT : RIGHT);
  if (y > STICK_THRESHOLD) pressed.push(DOWN);
  return pressed;
}

function announce(button: number, down: boolean): void {
  const detail: PadEvent["detail"] = { code: `Pad${button}`, down, atMs: performance.now() };
  const untaken = dispatchEvent(new CustomEvent(PAD_EVENT, { detail, cancelable: true }));
  // Between rounds, Start presses the page's main button, so a player need not reach for the keyboard.
  if (untaken && down && button === START && !document.querySelector("dialog[open],.play.live")) {
    document.querySelector<HTMLElement>("main .button.primary")?.click();
  }
}

/** Announces the buttons of every gamepad as one, for as long as the page lives. */
export function watchGamepads(): void {
  let held = new Set<number>();
  setInterval(() => {
    const before = held;
    held = new Set([...navigator.getGamepads()].flatMap((pad) => (pad ? pressedButtons(pad) : [])));
    for (const button of before) if (!held.has(button)) announce(button, false);
    for (const button of held) if (!before.has(button)) announce(button, true);
  }, POLL_MS);
}
