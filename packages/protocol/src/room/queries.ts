import { otherSeat, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import type { Match, Member, RoomRound, RoomSettings, RoomState } from "./state";

/** Null if that guest is not listed. One who is absent but not yet forgotten is still found. */
export function memberOf(room: RoomState, id: string | null | undefined): Member | null {
  return room.members.find((member) => member.id === id) ?? null;
}

/** Null for a spectator, a stranger or no id at all. */
export function seatOf(room: RoomState, member: string | null | undefined): Seat | null {
  if (!member) return null;
  if (room.seats[0]?.member === member) return 0;
  return room.seats[1]?.member === member ? 1 : null;
}

/** Null for an empty seat. Its player may be absent. */
export function playerAt(room: RoomState, seat: Seat): Member | null {
  return memberOf(room, room.seats[seat]?.member);
}

/** The lower of the empty seats, or null if both are taken. A queue may have first claim on it. */
export function freeSeatOf(room: RoomState): Seat | null {
  if (room.seats[0] === null) return 0;
  return room.seats[1] === null ? 1 : null;
}

/** The round that is counting down or being played. */
export function liveRound({ round }: RoomState): RoomRound | null {
  return round && round.result === null ? round : null;
}

/** The match that has begun and has no result yet, between its rounds too. */
export function liveMatch({ match }: RoomState): Match | null {
  return match && match.result === null ? match : null;
}

/** Everyone present without a seat, listed or not. Screens that only watch are not counted. */
export function spectatorCount(room: RoomState): number {
  const watching = room.members.filter(({ id, absentSince }) => absentSince === null && seatOf(room, id) === null);
  return watching.length + room.crowd;
}

/** Whether a member has been away for longer than a reload takes. */
export function isGone(member: Member | null, now: number, afterMs: number = LIMITS.absenceGraceMs): boolean {
  return member === null || (member.absentSince !== null && now - member.absentSince >= afterMs);
}

/** Rounds that win a match. A queue must move, so with nothing else to end its matches they are one round long. */
export function goalOf({ firstTo, winnerStays, timed }: RoomSettings): number | null {
  return firstTo ?? (winnerStays && !timed ? 1 : null);
}

/** Whether neither a number of wins nor the table clock ends a match. */
export function isOpenEnded(settings: RoomSettings): boolean {
  return goalOf(settings) === null && !settings.timed;
}

/** When a player who is not ready loses their seat to the queue; null if nobody is being kept waiting. */
export function readyDeadline(room: RoomState): number | null {
  const keptWaiting = room.queue.length > 0 && freeSeatOf(room) === null && !liveRound(room);
  return keptWaiting ? room.waitingSince + LIMITS.readyWithinMs : null;
}

/** The seat that is about to go to the queue because its player lost the match. */
export function outgoingSeat(room: RoomState): Seat | null {
  const winner = room.match?.result?.winner ?? null;
  if (winner === null || room.queue.length === 0 || freeSeatOf(room) !== null) return null;
  return otherSeat(winner);
}
