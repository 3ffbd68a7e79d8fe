import { seatOf } from "./queries";
import type { RoomState } from "./state";

/** Whether they organise this table's tournament, and do not play here. It is the one power of a host that they have. */
export function mayMuteAtTable(room: RoomState, id: string | undefined): boolean {
  return room.table?.order.organisers?.some((each) => each === id && seatOf(room, id) === null) ?? false;
}
