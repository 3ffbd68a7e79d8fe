import type { Cell, Pair, PieceKind, Result, Seat } from "@shadowdrop/engine";
import type { Guest, Lateness, LogLine, MatchResult, RoomSettings } from "../room/state";
import type { TableOrder, TableResult } from "../room/table";
import type { RelayMessage } from "./messages";

/** A board as of its player's last action, for a client that knows no rules. Times are round time in ms. */
export interface PlainBoard {
  /** Pictures such as `LLL....JJJ`, from the highest row with a cell down to the floor. */
  readonly rows: readonly string[];
  /** Null after a top-out. */
  readonly piece: { readonly kind: PieceKind; readonly cells: readonly Cell[] } | null;
  readonly hold: PieceKind | null;
  readonly next: readonly PieceKind[];
  /** How many attacks wait for a `receive`. */
  readonly owed: number;
  /** The `prevActionId` of its next batch, and also the earliest time that its next action can have. */
  readonly lastActionId: number;
  /** When the piece will lock if nothing more is done. Null after a top-out. */
  readonly locksAt: number | null;
  readonly holdUsed: boolean;
  /** How many received rows have yet to rise. Only queued arrival has any. */
  readonly waiting: number;
  readonly level: number;
  readonly lines: number;
  readonly score: number;
  /** Locks so far. */
  readonly pieces: number;
  readonly toppedOutAt: number | null;
}

/** Who has a seat. `wins` are in the present match, and `lateness` is of the latest round. */
export interface PlainSeat extends Guest {
  readonly botLevel: number | null;
  readonly present: boolean;
  readonly ready: boolean;
  readonly wins: number;
  readonly lateness: Lateness;
}

/**
 * What a room sends, always as JSON text, after a hello with `plain`. Each replaces the last of its type, except that
 * `log` adds lines. `seat` is the one that this client controls, and `now` and `startsAt` are relay time in ms.
 */
export type PlainMessage =
  | Exclude<RelayMessage, { readonly type: "entries" | "snapshot" }>
  | {
      readonly type: "boards";
      readonly round: number;
      readonly startsAt: number;
      readonly now: number;
      readonly seat: Seat | null;
      readonly boards: Pair<PlainBoard>;
      readonly result: Result | null;
    }
  | { readonly type: "seats"; readonly seat: Seat | null; readonly seats: Pair<PlainSeat | null> }
  | { readonly type: "clock"; readonly now: number; readonly remainingMs: number; readonly running: boolean }
  | { readonly type: "log"; readonly lines: readonly LogLine[] }
  | (Result & {
      readonly type: "result";
      readonly round: number;
      readonly players: Pair<Guest>;
      readonly latenessMs: Pair<number>;
      readonly replay: string;
    })
  | (MatchResult & { readonly type: "matchResult"; readonly players: Pair<Guest>; readonly wins: Pair<number> })
  | {
      readonly type: "room";
      readonly code: string;
      readonly host: Guest | null;
      readonly settings: RoomSettings;
      readonly spectators: number;
      readonly queue: readonly Guest[];
      /** The number of the round that is counting down or being played. */
      readonly round: number | null;
      readonly table:
        | (Pick<TableOrder, "tournament" | "stage" | "number"> & { readonly result: TableResult | null })
        | null;
    };
