import { appendFileSync, openSync } from "node:fs";
import { orFail, warn } from "../failure";

/** A line to the program, from it, or from its error output; or a remark of ours. */
export type Tracer = (mark: ">" | "<" | "!" | "#", line: string) => void;

/** Adds to a file, a line at a time and unbuffered, so that whatever ends the command, the last lines are there. */
export class Trace {
  private descriptor: number | null;

  constructor(private readonly file: string) {
    this.descriptor = orFail("Cannot open the trace", () => openSync(file, "a"));
    this.of("-")("#", `started ${new Date().toISOString()}`);
  }

  /** `who` goes on each line, after the seconds since the command started. */
  of(who: string): Tracer {
    return (mark, line) => this.write(`${(performance.now() / 1000).toFixed(3)} ${who} ${mark} ${line}\n`);
  }

  private write(text: string): void {
    try {
      if (this.descriptor !== null) appendFileSync(this.descriptor, text);
    } catch (error) {
      // A full disk is no reason to resign a round.
      this.descriptor = null;
      warn(`The trace in ${this.file} ends here: ${(error as Error).message}`);
    }
  }
}
