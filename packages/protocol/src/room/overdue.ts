import { nextRoundDeadline } from "./deadlines";
import { liveRound } from "./queries";
import type { RoomState } from "./state";
import { isPaused, roundDueAt } from "./table-deadlines";

/** Whether the next round should have started by itself. From then on, nobody can call off a countdown either. */
export function isRoundOverdue(room: RoomState, now: number): boolean {
  const { table } = room;
  if (!table) return now >= (nextRoundDeadline(room) ?? Number.POSITIVE_INFINITY);
  // A round that was counting down at zero is the round in play.
  if (liveRound(room) && room.clock.calledAt !== null) return true;
  return !isPaused(table.order) && table.came.every(Boolean) && now >= roundDueAt(room);
}
