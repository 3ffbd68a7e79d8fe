import type { RoomView } from "@shadowdrop/client";
import { freeSeatOf } from "@shadowdrop/protocol";

/** Ends the address of a room to which quick match has just moved a page. */
export const MOVED_ON = "#found";

/** Whether the guest came by quick match, is alone before any round, and can be found there. */
export function isLooking({ room, seat }: RoomView): boolean {
  if (!room || seat === null || !room.settings.public || room.settings.winnerStays) return false;
  return !!room.seats[seat]?.quick && freeSeatOf(room) !== null && room.match === null;
}
