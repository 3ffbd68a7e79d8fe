import { SEATS } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { freeSeatOf, isGone, liveRound, memberOf, outgoingSeat, playerAt, readyDeadline, seatOf } from "../queries";
import type { Deciders } from "../request";
import type { RoomState } from "../state";

export function reduceQueue(room: RoomState, event: LoggedEvent): RoomState {
  const without = (member: string): string[] => room.queue.filter((id) => id !== member);
  switch (event.type) {
    case "queued": {
      const waitingSince = room.queue.length === 0 ? event.at : room.waitingSince;
      return { ...room, queue: [...room.queue, event.member], waitingSince };
    }
    case "dequeued":
    case "removed":
      return { ...room, queue: without(event.member) };
    case "seated":
      return { ...room, queue: without(event.member), waitingSince: event.at };
    case "roundEnded":
    case "roundCancelled":
    case "matchEnded":
      return { ...room, waitingSince: event.at };
    case "configured":
      return { ...room, queue: event.settings.winnerStays ? room.queue : [], waitingSince: event.at };
    default:
      return room;
  }
}

export const queueDeciders: Deciders<"queue"> = {
  queue: ({ room, member }, { queued }) => {
    if (room.queue.includes(member) === queued) return [];
    if (!queued) return [{ type: "dequeued", member, passedOver: false }];
    if (!room.settings.winnerStays) return "noQueue";
    return seatOf(room, member) === null ? [{ type: "queued", member }] : "alreadySeated";
  },
};

/** The event that opens a seat for the queue, if it is time for one. */
function vacancy(room: RoomState, now: number): RoomEvent | null {
  const loser = outgoingSeat(room);
  if (loser !== null) {
    return now - room.waitingSince >= LIMITS.rotateAfterMs ? { type: "unseated", seat: loser, reason: "lost" } : null;
  }
  const overdue = now >= (readyDeadline(room) ?? Number.POSITIVE_INFINITY);
  const seat = SEATS.find((each) => isGone(playerAt(room, each), now) || (overdue && !room.seats[each]?.ready));
  return seat === undefined ? null : { type: "unseated", seat, reason: "passedOver" };
}

export function dueForQueue(room: RoomState, now: number): RoomEvent | null {
  const member = room.queue[0];
  if (member === undefined || liveRound(room)) return null;
  const seat = freeSeatOf(room);
  const step: RoomEvent | null = seat === null ? vacancy(room, now) : { type: "seated", seat, member };
  if (!step) return null;
  // Nobody gives up a seat until there is someone here to take it.
  const next = memberOf(room, member);
  if (isGone(next, now)) return { type: "dequeued", member, passedOver: true };
  return next?.absentSince === null ? step : null;
}
