import { DEFAULT_LOOK } from "@shadowdrop/painter";
import { Controls } from "./controls";
import type { Loaded } from "./load";
import { make, setText } from "./make";
import { SeatView } from "./seat-view";
import type { Words } from "./words";

/** A hidden tab gets no frames, and comes back to where it was. */
const LONGEST_FRAME_MS = 250;
const STILL_LOOK = { ...DEFAULT_LOOK, still: true };

/** Plays one replay, until `signal` aborts. It asks for frames only while time runs. */
export class Player {
  readonly elements: readonly HTMLElement[];
  private readonly seats: readonly SeatView[];
  private readonly controls: Controls;
  private readonly outcome = make("p", { class: "outcome", role: "status" });
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private timeMs = 0;
  private isPlaying = false;
  private isHeld = false;
  private request = 0;

  constructor(
    private readonly replay: Loaded,
    private words: Words,
    signal: AbortSignal,
  ) {
    this.seats = replay.names.map(() => new SeatView());
    const stage = make("div", { class: "stage" }, ...this.seats.map(({ element }) => element), this.outcome);
    stage.style.setProperty("--seats", String(this.seats.length));
    stage.addEventListener("click", () => this.toggle());
    const commands = {
      toggle: () => this.toggle(),
      seek: (timeMs: number) => this.seek(timeMs),
      hold: (isHeld: boolean) => this.hold(isHeld),
    };
    this.controls = new Controls(replay.seekable.durationMs, commands, signal);
    this.elements = [stage, this.controls.element];
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.request);
      for (const seat of this.seats) seat.dispose();
    });
    this.refresh();
  }

  /** Plays, unless the viewer has asked for less motion. */
  autoplay(): void {
    if (!this.reducedMotion.matches) this.toggle();
  }

  reword(words: Words): void {
    this.words = words;
    this.refresh();
  }

  private get isAtEnd(): boolean {
    return this.timeMs >= this.replay.seekable.durationMs;
  }

  private toggle(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
    this.refresh();
  }

  private seek(timeMs: number): void {
    this.timeMs = timeMs;
    for (const seat of this.seats) seat.cut();
    this.refresh();
  }

  private hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.refresh();
  }

  /** After any change but the passing of time. */
  private refresh(): void {
    this.isPlaying &&= !this.isAtEnd;
    this.controls.label(this.isPlaying, this.words);
    for (const [seat, { name }] of this.seats.entries()) setText(name, this.nameAt(seat));
    setText(this.outcome, this.outcomeText());
    cancelAnimationFrame(this.request);
    this.draw();
  }

  private draw(frameAtMs?: number): void {
    const isRunning = this.isPlaying && !this.isHeld;
    const look = this.reducedMotion.matches ? STILL_LOOK : DEFAULT_LOOK;
    const timeMs = Math.floor(this.timeMs);
    for (const [seat, board] of this.replay.seekable.boardsAt(timeMs).entries()) this.seats[seat]?.show(board, look);
    this.controls.show(timeMs, isRunning);
    if (!isRunning) return;
    this.request = requestAnimationFrame((nowMs) => {
      const passedMs = Math.min(nowMs - (frameAtMs ?? nowMs), LONGEST_FRAME_MS);
      this.timeMs = Math.min(this.timeMs + passedMs, this.replay.seekable.durationMs);
      if (this.isAtEnd) this.refresh();
      else this.draw(nowMs);
    });
  }

  private nameAt(seat: number): string {
    return this.replay.names[seat] || this.words.player.replace("{number}", String(seat + 1));
  }

  private outcomeText(): string {
    const { result } = this.replay.seekable;
    if (!this.isAtEnd || !result || this.seats.length < 2) return "";
    const { winner } = result;
    // By a function, since a name may hold "$&", and between marks that keep a right-to-left one in its place.
    return winner === null
      ? this.words.drawn
      : this.words.won.replace("{name}", () => `\u2068${this.nameAt(winner)}\u2069`);
  }
}
