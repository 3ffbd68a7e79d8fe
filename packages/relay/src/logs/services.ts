import type { LogStore } from "./store";

/** All that is outside a logged thing of any kind. The simulator hands it fakes. */
export interface LogServices {
  /** Relay time, in whole milliseconds. */
  now(): number;
  readonly log: LogStore;
  /** Runs `work` at the last moment at which what it appends makes the log's next commit, or else at once. */
  beforeCommit(work: () => void): void;
  report(error: unknown, code: string): void;
}
