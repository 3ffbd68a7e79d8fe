import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream, WriteStream } from "node:tty";
import { type Palette, paint } from "./paint";
import type { Line } from "./text";

/** The alternate screen, no cursor and no wrapping; and the reverse. */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR_SCREEN = "\x1b[2J";
const BELL = "\x07";
const CLEAR_LINE = "\x1b[2K";

export interface Display {
  readonly columns: number;
  readonly rows: number;
  readonly palette: Palette;
}

/** The user's terminal, from taking it over until `restore`, which also runs however the process ends. */
export class Terminal {
  private shown: readonly string[] = [];
  private readonly palette: Palette;
  private restored = false;

  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
  ) {
    if (process.env.NO_COLOR) this.palette = "none";
    else this.palette = output.hasColors(256) ? "full" : "basic";
    // The monitor runs before a crash is printed, which the alternate screen would take away with it.
    process.on("exit", () => this.restore()).on("uncaughtExceptionMonitor", () => this.restore());
    output.write(TAKE_OVER);
    output.on("resize", () => {
      this.shown = [];
    });
    if (!input.isTTY) return;
    emitKeypressEvents(input);
    // A terminal that has been closed fails to read and to change mode, and its SIGHUP ends the visit.
    input.on("error", () => input.pause()).setRawMode(true);
  }

  /** A terminal that does not know its size says 0. */
  get display(): Display {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24, palette: this.palette };
  }

  onKey(listener: (key: Key) => void): void {
    this.input.on("keypress", (_text: string, key: Key) => this.restored || listener(key));
  }

  /** Writes only the lines that have changed. */
  show(lines: readonly Line[]): void {
    const painted = lines.map((line) => paint(line, this.palette));
    const changes = painted.map((text, row) =>
      text === this.shown[row] ? "" : `\x1b[${row + 1}H${CLEAR_LINE}${text}`,
    );
    const text = (this.shown.length === 0 ? CLEAR_SCREEN : "") + changes.join("");
    this.shown = painted;
    if (text && !this.restored) this.output.write(text);
  }

  ring(): void {
    this.output.write(BELL);
  }

  restore(): void {
    if (this.restored) return;
    this.restored = true;
    this.output.write(GIVE_BACK);
    if (this.input.isTTY) this.input.setRawMode(false).pause();
  }
}
