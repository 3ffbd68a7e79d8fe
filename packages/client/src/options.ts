import type { Guest, RoomState } from "@shadowdrop/protocol";
import type { Memory } from "./memory";
import type { Connect } from "./reconnecting-socket";

/** A session takes its transport, time and chance from here, so that a test can run it without a network. */
export interface SessionOptions {
  readonly connect: Connect;
  /** A monotonic clock in milliseconds, such as `performance.now`. All times given to the session are on it. */
  readonly now: () => number;
  /** A clock in ms that runs through sleep and reloads, such as `Date.now`. Without it no request outlives its page. */
  readonly date?: () => number;
  /** From 0 up to 1. */
  readonly random: () => number;
  /** The room as a page was rendered with it: only what happened since is then fetched. */
  readonly snapshot?: { readonly room: RoomState; readonly guest: Guest | null; readonly now: number };
  readonly token?: string;
  readonly memory?: Memory;
  /** A screen, not a person: it needs no token, is neither listed nor counted, and can ask for nothing. */
  readonly watchOnly?: boolean;
}
