import type { Key } from "node:readline";
import { statusAfter } from "../interruption";
import { type Display, Terminal } from "./terminal";
import type { Line } from "./text";

const FRAME_MS = 33;

/** What fills the screen and gets the keys: a room, or a tournament between tables. */
export interface Page {
  draw(display: Display, now: number): Line[];
  /** Returns the exit status if the key ends the visit. */
  press(key: Key, now: number): number | null;
}

/** Shows one page after another. It takes the terminal over for the first, and keeps it until `close`. */
export class Screen {
  /** Resolves to the exit status when the user quits. */
  readonly quit: Promise<number>;
  private resolveQuit: (status: number) => void = () => undefined;
  private shown: { readonly terminal: Terminal; readonly timer: NodeJS.Timeout; page: Page } | null = null;
  private isClosed = false;

  constructor() {
    this.quit = new Promise((resolve) => {
      this.resolveQuit = resolve;
    });
  }

  show(page: Page): void {
    if (this.isClosed) return;
    if (this.shown) {
      this.shown.page = page;
      return;
    }
    const terminal = new Terminal(process.stdin, process.stdout);
    terminal.onKey((key) => this.press(key));
    this.shown = { terminal, page, timer: setInterval(() => this.draw(), FRAME_MS) };
  }

  /** Calls someone who has been waiting. */
  ring(): void {
    this.shown?.terminal.ring();
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.shown?.timer);
    this.shown?.terminal.restore();
  }

  private press(key: Key): void {
    const interrupted = key.name === "c" ? statusAfter("SIGINT") : null;
    const status = key.ctrl ? interrupted : this.shown?.page.press(key, performance.now());
    if (typeof status === "number") this.resolveQuit(status);
    else this.draw();
  }

  private draw(): void {
    this.shown?.terminal.show(this.shown.page.draw(this.shown.terminal.display, performance.now()));
  }
}
