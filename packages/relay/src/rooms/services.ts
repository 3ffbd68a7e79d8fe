import type { RoomLog } from "../logs/store";
import type { ResultArchive } from "./archive";

/** Everything outside a room that it depends on. The simulator hands it fakes. */
export interface Services {
  /** Relay time, in whole milliseconds. */
  now(): number;
  /** The calendar time of a relay time, for records. The two part company when the wall clock is changed. */
  dateOf(relayTime: number): number;
  /** Unsigned 32-bit integers that a player cannot predict. */
  random(): number;
  /** Stands in for `random` when a round's seed is drawn. */
  readonly roundSeed?: () => number;
  readonly log: RoomLog;
  readonly archive: ResultArchive;
  /** Runs `work` once the sockets and timers that are waiting have had their turn. */
  defer(work: () => void): void;
  /** Runs `work` at the last moment at which what it appends makes the log's next commit, or else at once. */
  beforeCommit(work: () => void): void;
  report(error: unknown, code: string): void;
  readonly heartbeatMs: number;
  readonly build: string;
}

/** Twelve characters that are safe in a URL or a file name. */
export function randomId(services: Pick<Services, "random">): string {
  const half = (): string => (services.random() % 36 ** 6).toString(36).padStart(6, "0");
  return half() + half();
}
