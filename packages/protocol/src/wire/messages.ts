import type { Refusal } from "../refusal";
import type { Batch } from "../room/batch";
import type { Entry } from "../room/entry";
import type { Request } from "../room/request";
import type { Controller, Guest, RoomState } from "../room/state";
import type { Once } from "../room/subjects/receipts";

/** Sent in each hello. A relay with any other refuses it with `versionMismatch`. */
export const PROTOCOL_VERSION = 1;

/** A socket's first message. */
export interface Hello extends Controller {
  readonly type: "hello";
  readonly version: number;
  /** For a client without the cookie. One that is `watchOnly` needs neither. */
  readonly token?: string;
  /** The position of the room that the client holds, or null to be sent a snapshot. */
  readonly position: number | null;
  /** From the last welcome, if there was one. */
  readonly instance?: string;
  /** True until this page has been welcomed once. Only a fresh page takes control unasked. */
  readonly fresh: boolean;
  /** Rises with each reload of the tab, so that the relay knows the later of two pages whichever it hears first. */
  readonly loads?: number;
  /** A screen, not a person: it is neither listed nor counted, and can ask for nothing. */
  readonly watchOnly?: boolean;
  /** The attack rules that it can play. Without `bonus` it is refused in a room that has that rule. */
  readonly attacks?: readonly string[];
  /** It is sent only `PlainMessage`s, and needs no reducer. `position`, `instance` and `attacks` then make no difference. */
  readonly plain?: boolean;
}

/** A hello comes first, and once. The `id` of a ping or a request is the client's own, and comes back in the answer. */
export type ClientMessage =
  | Hello
  | ({ readonly type: "batch" } & Batch)
  | { readonly type: "ping"; readonly id: number }
  | { readonly type: "request"; readonly id: number; readonly request: Request; readonly once?: Once }
  | { readonly type: "backfill"; readonly position: number };

/** Follows the backfill or snapshot that brings the client up to `position`. */
export interface Welcome {
  readonly type: "welcome";
  readonly guest: Guest;
  readonly position: number;
  /** Changes when the room is loaded from storage again, which a restored backup may have wound back. */
  readonly instance: string;
  readonly heartbeatMs: number;
  /** Names the web app that the server has, so that an older tab can reload. */
  readonly build: string;
  /** Whether this relay knows `Once`. An older one would carry out a request each time that it came. */
  readonly keepsReceipts?: boolean;
}

/** The answer to the ping with that `id`. `now` is relay time in whole ms. */
export interface Pong {
  readonly type: "pong";
  readonly id: number;
  readonly now: number;
  /** What the table clock reads at `now`; null if nobody has set it. */
  readonly clock: { readonly revision: number; readonly remainingMs: number; readonly running: boolean } | null;
}

/** `first` is the log position of the first entry. A reply whose `refusal` is null grants its request. */
export type RelayMessage =
  | Welcome
  | Pong
  | { readonly type: "entries"; readonly first: number; readonly entries: readonly Entry[] }
  | { readonly type: "snapshot"; readonly room: RoomState }
  | { readonly type: "reply"; readonly id: number; readonly refusal: Refusal | null }
  | { readonly type: "refusal"; readonly refusal: Refusal };
