import * as must from "@shadowdrop/checks";
import { type Action, actionTime, type Board, playRound, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import { type Refusal, refusal } from "../refusal";
import type { LoggedBatch } from "./entry";
import { rebuiltRoom, rebuiltRound } from "./rebuilt";
import type { RoomRound, RoomState } from "./state";

/** Actions as a player sends them. */
export interface Batch {
  readonly round: number;
  readonly prevActionId: number;
  readonly actions: readonly Action[];
}

/** An id is a timestamp on the relay's timeline, counted from the millisecond before the round so that 0 is "none". */
export function actionId(action: Action): number {
  return actionTime(action) + 1;
}

/** The `prevActionId` of the board's next batch: 0 before its first action. */
export function lastActionId(board: Board): number {
  return board.timeMs + 1;
}

/** The actions of a batch that follow `lastId`: none if it is a duplicate, and null if it is detached. */
export function actionsAfter({ prevActionId, actions }: Batch, lastId: number): readonly Action[] | null {
  must.beWhole("batch.prevActionId", prevActionId, 0);
  must.beWhole("lastId", lastId, 0);
  if (prevActionId === lastId) return actions;
  const firstNew = actions.findIndex((action) => actionId(action) > lastId);
  if (firstNew < 0) return [];
  return firstNew > 0 && actionId(actions[firstNew - 1] as Action) === lastId ? actions.slice(firstNew) : null;
}

export function reduceBatch(room: RoomState, { seat, actions }: LoggedBatch): RoomState | Refusal {
  const round = room.round as RoomRound;
  const { round: play, fault, next } = playRound(round.play, seat, actions);
  if (fault)
    return refusal("illegalAction", { cause: "actionFault", actionId: actionId(actions[next] as Action), fault });
  return rebuiltRoom(room, room.position + 1, rebuiltRound(round, play));
}

/** A batch that passed. `entry` is what to log, and holds only the actions that were new. */
export interface AcceptedBatch {
  readonly entry: LoggedBatch;
  /** The room with `entry` applied, so that the relay runs the rules once. */
  readonly room: RoomState;
}

/** The relay's check of a batch, all or nothing. Null means that there is nothing new in it, which is no fault. */
export function acceptBatch(room: RoomState, seat: Seat, batch: Batch, now: number): AcceptedBatch | Refusal | null {
  must.beSeat("seat", seat);
  must.beNumber("now", now);
  must.beWhole("batch.round", batch.round, 0);
  if (batch.round > room.roundsStarted) return refusal("noSuchRound");
  const { round } = room;
  // It crossed the round's end on the wire.
  if (round?.number !== batch.round || round.result !== null) return null;

  const lastId = lastActionId(round.play.boards[seat]);
  const actions = actionsAfter(batch, lastId);
  if (actions === null) return refusal("detached", { cause: "otherLastAction", lastActionId: lastId });
  const latest = actions.at(-1);
  if (latest === undefined) return null;
  if (round.startsAt + actionTime(latest) > now + LIMITS.aheadMs) return refusal("tooEarly");

  const entry: LoggedBatch = { type: "batch", seat, actions };
  const next = reduceBatch(room, entry);
  return "position" in next ? { entry, room: next } : next;
}
