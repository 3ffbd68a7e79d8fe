import type { Output } from "./streams";

const QUIET_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;
const ERASE_LINE = "\r\x1b[K";

/** Silent on a short run. On a long one it keeps a line up to date in a terminal, or adds one now and then to a log. */
export class Progress {
  private dueAt: number;
  private shown = false;

  constructor(
    private readonly output: Output,
    private readonly now: () => number,
  ) {
    this.dueAt = now() + QUIET_MS;
  }

  /** `done` has a fraction while a file is being reviewed. */
  update(done: number, total: number): void {
    const now = this.now();
    if (now < this.dueAt) return;
    const { isTTY = false } = this.output;
    const line = `Checked ${Math.floor(done)} of ${total} (${Math.floor((100 * done) / total)}%)`;
    this.output.write(isTTY ? ERASE_LINE + line : `${line}\n`);
    this.shown = isTTY;
    this.dueAt = now + (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
  }

  /** Makes room for other output in the same terminal. The line comes back at the next update. */
  erase(): void {
    if (!this.shown) return;
    this.output.write(ERASE_LINE);
    this.shown = false;
    this.dueAt = 0;
  }
}
