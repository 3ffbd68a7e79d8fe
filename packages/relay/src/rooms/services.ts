import type { LogServices } from "../logs/services";
import type { ResultArchive } from "./archive";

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
  readonly heartbeatMs: number;
  readonly build: string;
}

/** Twelve characters that are safe in a URL or a file name. */
export function randomId(services: Pick<Services, "random">): string {
  const half = (): string => (services.random() % 36 ** 6).toString(36).padStart(6, "0");
  return half() + half();
}
