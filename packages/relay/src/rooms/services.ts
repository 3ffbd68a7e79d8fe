import type { LogServices } from "../logs/services";
import type { ResultArchive } from "./archive";

/** Whether this process can carry more. */
export interface Capacity {
  readonly isFull: boolean;
  /** Hears of each new room that is refused for that. */
  turnedAway(): void;
}

/** All that is outside a room. */
export interface Services extends LogServices {
  /** The calendar time of a relay time, for records. The two part company when the wall clock is changed. */
  dateOf(relayTime: number): number;
  /** Unsigned 32-bit integers that a player cannot predict. */
  random(): number;
  /** Stands in for `random` when a round's seed is drawn. */
  readonly roundSeed?: () => number;
  readonly archive: ResultArchive;
  /** Null for a guest who has none. Nothing waits for the answer. */
  ratingOf?(guest: string): Promise<number | null>;
  /** Runs `work` once the sockets and timers that are waiting have had their turn. */
  defer(work: () => void): void;
  /** Left out, only memory limits the rooms. */
  readonly capacity?: Capacity;
  /** Asked as each batch arrives. What it returns is called once the opponent has been told, if the batch was news. */
  timeBatch?(): (() => void) | null;
  readonly heartbeatMs: number;
  readonly build: string;
}

/** Twelve characters that are safe in a URL or a file name. */
export function randomId(services: Pick<Services, "random">): string {
  const half = (): string => (services.random() % 36 ** 6).toString(36).padStart(6, "0");
  return half() + half();
}
