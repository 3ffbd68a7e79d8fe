import type { InputKind } from "@shadowdrop/engine";

export interface Touch {
  /** In cells, so that a gesture feels the same on any screen. `y` grows downwards. */
  readonly x: number;
  readonly y: number;
  readonly atMs: number;
}

const TAP_CELLS = 0.5;
const TAP_MS = 300;
const FLICK_CELLS = 1.5;
const FLICK_CELLS_PER_MS = 0.018;
/** A flick is judged by the end of the stroke, so that one can follow a drag without lifting the finger. */
const FLICK_WINDOW_MS = 100;

/** One finger, from touching to lifting. */
export class Gesture {
  private readonly trail: Touch[];
  /** Where the finger was when the piece last followed it. */
  private x: number;
  private y: number;
  private strayed = false;

  constructor(
    private readonly start: Touch,
    private readonly tapKind: InputKind,
    private readonly send: (kind: InputKind, atMs: number) => void,
  ) {
    this.trail = [start];
    this.x = start.x;
    this.y = start.y;
  }

  move(touch: Touch): void {
    const from = this.recent(touch);
    this.trail.push(touch);
    this.strayed ||= Math.hypot(touch.x - this.start.x, touch.y - this.start.y) > TAP_CELLS;
    // A thumb moves in arcs. Only the stronger direction counts, so a drop stays in its column.
    if (Math.abs(touch.y - from.y) > Math.abs(touch.x - from.x)) {
      this.x = touch.x;
      this.y = Math.min(this.y, touch.y);
      for (; touch.y - this.y >= 1; this.y++) this.send("down", touch.atMs);
    } else {
      this.y = touch.y;
      for (; touch.x - this.x >= 1; this.x++) this.send("right", touch.atMs);
      for (; this.x - touch.x >= 1; this.x--) this.send("left", touch.atMs);
    }
  }

  end(touch: Touch): void {
    const from = this.recent(touch);
    const fall = touch.y - from.y;
    const least = Math.max(FLICK_CELLS, Math.abs(touch.x - from.x), (touch.atMs - from.atMs) * FLICK_CELLS_PER_MS);
    if (Math.abs(fall) >= least) this.send(fall > 0 ? "hardDrop" : "hold", touch.atMs);
    else if (!this.strayed && touch.atMs - this.start.atMs <= TAP_MS) this.send(this.tapKind, touch.atMs);
  }

  /** Where the finger was a moment before `touch`. */
  private recent(touch: Touch): Touch {
    while (this.trail[1] && this.trail[1].atMs <= touch.atMs - FLICK_WINDOW_MS) this.trail.shift();
    return this.trail[0] ?? this.start;
  }
}
