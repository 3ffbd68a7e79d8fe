import type { CountdownCommand } from "@shadowdrop/clock";
import type { Action, Pair, Result, Seat } from "@shadowdrop/engine";
import type { Controller, Guest, Lateness, MatchResult, Receipt, RoomSettings } from "./state";
import type { TableOrder, TableResult } from "./table";

/** Something that the relay has decided. */
export type RoomEvent =
  | { readonly type: "arrived"; readonly guest: Guest; readonly botLevel: number | null }
  | { readonly type: "departed"; readonly member: string; readonly forGood: boolean }
  | { readonly type: "forgotten"; readonly member: string }
  | { readonly type: "renamed"; readonly member: string; readonly name: string }
  | { readonly type: "crowdCounted"; readonly count: number }
  | { readonly type: "hostChanged"; readonly member: string; readonly standsIn?: boolean }
  | { readonly type: "muted"; readonly member: string; readonly muted: boolean }
  | { readonly type: "removed"; readonly member: string }
  | { readonly type: "seated"; readonly seat: Seat; readonly member: string; readonly quick?: boolean }
  | { readonly type: "unseated"; readonly seat: Seat; readonly reason: "left" | "freed" | "lost" | "passedOver" }
  | { readonly type: "leaving"; readonly seat: Seat }
  | { readonly type: "controlTaken"; readonly seat: Seat; readonly controller: Controller }
  | { readonly type: "readied"; readonly seat: Seat; readonly ready: boolean }
  | { readonly type: "nudged"; readonly seat: Seat }
  | { readonly type: "queued"; readonly member: string }
  | { readonly type: "dequeued"; readonly member: string; readonly passedOver: boolean }
  | { readonly type: "roundStarted"; readonly id: string; readonly seed: number; readonly players: Pair<Guest> }
  | { readonly type: "roundCancelled" }
  | { readonly type: "latenessCounted"; readonly lateness: Pair<Lateness> }
  | { readonly type: "roundEnded"; readonly result: Result }
  | { readonly type: "replayStored" }
  | { readonly type: "matchEnded"; readonly result: MatchResult }
  | { readonly type: "configured"; readonly settings: RoomSettings }
  | { readonly type: "clockChanged"; readonly member: string; readonly command: CountdownCommand }
  | { readonly type: "clockProposed"; readonly seat: Seat; readonly command: CountdownCommand }
  | { readonly type: "timeCalled"; readonly inOutage?: boolean }
  | { readonly type: "resumed"; readonly lostMs: number | null }
  | { readonly type: "tableOrdered"; readonly order: TableOrder }
  | { readonly type: "tableReached"; readonly seat: Seat }
  | { readonly type: "tableDecided"; readonly result: TableResult }
  | { readonly type: "said"; readonly member: string; readonly text: string };

/** The relay stamps `at` once, in its own time. The first of the events that grant a request may have its `receipt`. */
export type LoggedEvent = RoomEvent & { readonly at: number; readonly receipt?: Receipt };

/** Actions of the current round that the relay has checked. */
export interface LoggedBatch {
  readonly type: "batch";
  readonly seat: Seat;
  readonly actions: readonly Action[];
}

/** One step of a room's log. Each raises the room's `position` by one. */
export type Entry = LoggedEvent | LoggedBatch;
