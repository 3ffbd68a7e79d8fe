import type { Frame } from "@shadowdrop/protocol";
import { isFrameOf } from "@shadowdrop/relay";

/** The way to one plain client. */
export interface Reader {
  readonly isBehind: boolean;
  write(frame: Frame): void;
}

/**
 * Holds boards back from a reader that is behind, and keeps only the latest. That is done here and not in the room,
 * which may be on another node and cannot see the connection.
 */
export class LatestBoards {
  private held: Frame | null = null;

  constructor(private readonly reader: Reader) {}

  send(frame: Frame): void {
    if (isFrameOf("boards", frame)) {
      this.held = frame;
      this.resume();
      return;
    }
    // A result follows the boards that it ended with.
    if (isFrameOf("result", frame)) this.release();
    this.reader.write(frame);
  }

  /** Call this whenever the reader may have caught up. */
  resume(): void {
    if (!this.reader.isBehind) this.release();
  }

  private release(): void {
    const { held } = this;
    this.held = null;
    if (held !== null) this.reader.write(held);
  }
}
