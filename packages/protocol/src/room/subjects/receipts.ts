import * as must from "@shadowdrop/checks";
import { LIMITS } from "../../limits";
import { type Refusal, refusal } from "../../refusal";
import type { LoggedEvent } from "../entry";
import type { Receipt, RoomState } from "../state";

/** Makes a request safe to send again, with the same `id`, to a relay whose welcome has `keepsReceipts`. */
export interface Once {
  /** The page that made the request, which after a reload is not the one that sends it. Its ids must rise. */
  readonly page: string;
  /** Only when it is sent again: the position of the client's room when it was first sent. */
  readonly since?: number;
  /** The relay time after which it is no longer wanted. */
  readonly until?: number;
}

export function reduceReceipts(room: RoomState, { receipt }: LoggedEvent): RoomState {
  if (!receipt) return room;
  const { kept = [], after = 0 } = room.receipts ?? {};
  const all = [...kept, { ...receipt, position: room.position }];
  const dropped = all.length > LIMITS.receipts ? all.shift() : undefined;
  return { ...room, receipts: { kept: all, after: dropped?.position ?? after } };
}

function grantedIds({ receipts }: RoomState, { member, page }: Receipt): number[] {
  return receipts?.kept.flatMap((each) => (each.member === member && each.page === page ? each.id : [])) ?? [];
}

/** Whether the room remembers having carried out that request. */
export function hasReceipt(room: RoomState, receipt: Receipt): boolean {
  return grantedIds(room, receipt).includes(receipt.id);
}

/** Why a request that has no receipt must still not be carried out, or null if it may be. `now` is relay time in ms. */
export function staleness(room: RoomState, receipt: Receipt, { since, until }: Once, now: number): Refusal | null {
  must.beNumber("now", now);
  // Its receipt may be among those that have been dropped.
  if (since !== undefined && since < (room.receipts?.after ?? 0)) return refusal("connectionLost");
  // It was refused or changed nothing the first time, and could now undo what came after it.
  const isOvertaken = grantedIds(room, receipt).some((id) => id > receipt.id);
  return isOvertaken || (until !== undefined && now > until) ? refusal("connectionLost", { cause: "tooLate" }) : null;
}
