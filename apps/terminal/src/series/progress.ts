import { formatCountdown } from "@shadowdrop/clock";
import { harmless } from "../screen/text";

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

/** Lines on standard error. A terminal also gets one for the round in play, which is kept up to date. */
export class Progress {
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  private drawnAt = 0;

  constructor() {
    // The score is still wanted when nobody reads the progress any more.
    process.stderr.on("error", () => undefined);
  }

  playing(title: string, timeMs: number): void {
    if (!this.isLive || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    process.stderr.write(`${CLEAR_LINE}${title}: ${formatCountdown(timeMs)}`);
  }

  say(line: string): void {
    this.clear();
    process.stderr.write(`${harmless(line)}\n`);
  }

  clear(): void {
    if (this.isLive) process.stderr.write(CLEAR_LINE);
  }
}
