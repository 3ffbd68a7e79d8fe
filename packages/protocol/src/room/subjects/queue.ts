import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import { keptWaitingSince, readyDeadline } from "../deadlines";
import type { LoggedEvent, RoomEvent } from "../entry";
import { contestedMatch, freeSeatOf, isGone, liveRound, memberOf, outgoingSeat, playerAt, seatOf } from "../queries";
import type { Deciders } from "../request";
import type { RoomState } from "../state";
import { endIdly, forfeitBy } from "./match";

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

/** The next step towards opening a seat for the queue, if it is time for one. */
function vacancy(room: RoomState, now: number): RoomEvent | null {
  const loser = outgoingSeat(room);
  if (loser !== null) {
    if (now - keptWaitingSince(room, loser) < LIMITS.rotateAfterMs) return null;
    return { type: "unseated", seat: loser, reason: room.match?.result?.cause === "forfeit" ? "passedOver" : "lost" };
  }
  const isOverdue = (seat: Seat): boolean =>
    !room.seats[seat]?.ready && now >= (readyDeadline(room, seat) ?? Number.POSITIVE_INFINITY);
  const match = contestedMatch(room);
  const seat = SEATS.find((each) => isOverdue(each) || (!match && isGone(playerAt(room, each), now)));
  if (seat === undefined) return null;
  if (!match) return { type: "unseated", seat, reason: "passedOver" };
  return isOverdue(otherSeat(seat)) ? endIdly(match) : forfeitBy(seat);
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
