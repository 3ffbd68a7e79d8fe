import type { Guest } from "../room/state";
import type { Rating } from "./players";

/** One of the browsers or programs that are the same player. Dates are milliseconds since 1970. */
export interface Device {
  readonly id: string;
  /** Such as "Firefox on Android". */
  readonly label: string;
  /** Null for the player's first device, which was never linked. */
  readonly linkedAt: number | null;
  /** Null if the server does not remember. */
  readonly seenAt: number | null;
}

/** A player's own view of the ways to be them. */
export interface DeviceList {
  readonly guest: Guest;
  /** The id of the device that asked. */
  readonly current: string;
  /** Oldest first. */
  readonly devices: readonly Device[];
  /** Null if there is none. */
  readonly recoveryKeyMadeAt: number | null;
}

/** What using a link code or a recovery key would do to the device that asks. */
export interface LinkPreview {
  /** Whom it would become. */
  readonly becomes: Guest;
  /** Who it is now. */
  readonly current: Guest;
  /** What `current` has to their name. With `hasMoreRounds`, the counting stopped at `rounds`. */
  readonly history: {
    readonly hasChosenName: boolean;
    readonly rounds: number;
    readonly hasMoreRounds: boolean;
    readonly rating: Rating | null;
  };
  /** Whether another device or a recovery key would still lead to `current`. */
  readonly hasWayBack: boolean;
}
