import { formatCountdown } from "@shadowdrop/clock";
import { make, setText } from "./make";
import type { Words } from "./words";

interface Commands {
  toggle(): void;
  seek(timeMs: number): void;
  /** A pointer has taken hold of the slider, or let go. */
  hold(isHeld: boolean): void;
}

/** Moving the thumb lays the page out again, which is too dear for every frame. */
const THUMB_STEP_MS = 200;

function printTime(ms: number): string {
  return formatCountdown(ms - (ms % 1000));
}

/** A button and a slider of the browser's own, which keys, fingers and screen readers all know. */
export class Controls {
  private readonly button = make("button", { type: "button" });
  private readonly slider = make("input", { type: "range", step: "any" });
  private readonly time = make("span", { "aria-hidden": "true" });
  readonly element = make("div", { class: "controls", part: "controls" }, this.button, this.slider, this.time);

  constructor(
    private readonly durationMs: number,
    commands: Commands,
    signal: AbortSignal,
  ) {
    const { button, slider } = this;
    slider.max = String(durationMs / 1000);
    button.addEventListener("click", () => commands.toggle());
    slider.addEventListener("input", () => commands.seek(Math.round(slider.valueAsNumber * 1000)));
    slider.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) commands.toggle();
    });
    slider.addEventListener("pointerdown", () => commands.hold(true));
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => commands.hold(false), { signal, capture: true });
  }

  show(timeMs: number, isRunning: boolean): void {
    const { slider, time } = this;
    const seconds = (isRunning ? timeMs - (timeMs % THUMB_STEP_MS) : timeMs) / 1000;
    if (slider.valueAsNumber !== seconds) slider.valueAsNumber = seconds;
    const position = `${printTime(timeMs)} / ${printTime(this.durationMs)}`;
    if (time.textContent !== position) slider.setAttribute("aria-valuetext", position);
    setText(time, position);
  }

  label(isPlaying: boolean, words: Words): void {
    this.button.className = isPlaying ? "pause" : "play";
    this.button.setAttribute("aria-label", isPlaying ? words.pause : words.play);
    this.slider.setAttribute("aria-label", words.position);
  }
}
