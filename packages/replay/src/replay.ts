import type { Action, Result, Rules, Start } from "@shadowdrop/engine";

export const REPLAY_VERSION = 1;

/** Holds a four-hour round at four pieces a second each, even as text. */
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** For naming files, dot included. Reading goes by the contents alone. */
export const REPLAY_EXTENSIONS = { text: ".json", binary: ".sdr" } as const;
/** JSON for people to read and edit, or compact bytes with a checksum. Each holds all that the other does. */
export type ReplayForm = keyof typeof REPLAY_EXTENSIONS;

/** One seat's part. The times of `actions` strictly increase; without `start` the well begins empty. */
export interface ReplayPlayer {
  readonly name: string;
  readonly start?: Start;
  readonly actions: readonly Action[];
  /** How long the relay found this seat late. The recorder's word. */
  readonly latenessMs?: number;
}

/** A round or a solo game as its seed and actions, from which every board follows. */
export interface Replay {
  readonly seed: number;
  readonly rules: Rules;
  /** One or two, by seat. */
  readonly players: readonly ReplayPlayer[];
  /** A claim, which verification checks. Null claims nothing. */
  readonly result?: Result | null;
  /** When it was played, in ISO 8601. The recorder's word. */
  readonly date?: string;
  /** What a solo game was played for, such as `sprint`. A label that changes no rule. */
  readonly mode?: string;
}
