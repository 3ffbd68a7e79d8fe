import { isMoving } from "./effects";
import { DEFAULT_LOOK, type Look } from "./look";
import { NO_MOTION, nextMotion } from "./motion";
import { Painter } from "./painter";
import { everyBlock, type Moment, type WellBoards, wellScene } from "./well";

/** It stands still within a frame, so a second drawing in one frame finds nothing to do. */
function frameTimeMs(): number {
  return Number(document.timeline.currentTime);
}

/** A well on a canvas in `host`, which animates what happens from one `show` to the next. */
export class WellPainter {
  private readonly painter: Painter;
  private boards: WellBoards = { board: null };
  private look = DEFAULT_LOOK;
  private moment: Moment = { nowMs: 0, board: NO_MOTION, shadow: NO_MOTION };
  private request = 0;

  constructor(host: HTMLElement) {
    this.painter = new Painter(host);
  }

  /** Draws at once. Call it from an animation frame, or between two with `isEarly`, which makes this the next one's picture. */
  show(boards: WellBoards, look: Look = this.look, isEarly = false): void {
    const nowMs = frameTimeMs();
    const [board, shadow] = (["board", "shadow"] as const).map((side) =>
      nextMotion(this.moment[side], this.boards[side] ?? null, boards[side] ?? null, nowMs),
    );
    this.moment = { nowMs, board: board ?? NO_MOTION, shadow: shadow ?? NO_MOTION };
    // At the start of a game there is time for this.
    if (boards.board?.pieces === 0 && this.boards.board?.pieces !== 0) this.painter.expect(everyBlock(look));
    this.boards = boards;
    this.look = look;
    this.painter.paint(wellScene(boards, look, this.moment));

    cancelAnimationFrame(this.request);
    // Of a shadow's motion only the rise is drawn.
    const moving =
      isMoving(this.moment.board, nowMs) || isMoving({ ...NO_MOTION, rise: this.moment.shadow.rise }, nowMs);
    const goOn = (): void => {
      this.request = requestAnimationFrame(() => this.show(boards));
    };
    if (!moving || look.still) return;
    if (isEarly) this.request = requestAnimationFrame(goOn);
    else goOn();
  }

  /** Makes the next boards appear with no motion, as when they are other players'. */
  cut(): void {
    this.boards = { board: null };
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.painter.dispose();
  }
}
