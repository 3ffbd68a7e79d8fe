import type { RoomView } from "@shadowdrop/client";
import type { Board, Pair } from "@shadowdrop/engine";
import type { RatingChange, RoomState } from "@shadowdrop/protocol";

export interface ControlState {
  /** What is being typed: a chat message, or a time for the table clock. */
  readonly draft: string | null;
  readonly draftIsTime?: boolean;
  readonly notice: string | null;
  /** Whether the other seat's board is in front. */
  readonly swapped: boolean;
}

/** With a `change` if it comes from the round whose result is shown. */
export type ShownRating = Pick<RatingChange, "value" | "provisional"> & { readonly change?: number };

/** All that one frame shows. */
export interface Scene extends ControlState {
  readonly view: RoomView;
  readonly room: RoomState;
  readonly boards: Pair<Board> | null;
  readonly roundMs: number;
  readonly relayMs: number;
  readonly clockMs: number;
  readonly personPlays: boolean;
  /** What to say while the room waits for a second player. */
  readonly whileAlone?: string;
  /** By guest id. */
  readonly ratings?: ReadonlyMap<string, ShownRating>;
}
