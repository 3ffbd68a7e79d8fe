import * as must from "@shadowdrop/checks";
import { otherSeat, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import type { Guest, Match, Member, RoomRound, RoomSettings, RoomState } from "./state";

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
  must.beSeat("seat", seat ?? 0);
  return memberOf(room, room.seats[seat]?.member);
}

/** The lower of the empty seats, or null if both are taken. A queue may have first claim on it. */
export function freeSeatOf(room: RoomState): Seat | null {
  if (room.seats[0] === null) return 0;
  return room.seats[1] === null ? 1 : null;
}

export function hasSeatedBot(room: RoomState): boolean {
  return room.members.some(({ id, botLevel }) => botLevel !== null && seatOf(room, id) !== null);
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
  must.beNumber("now", now);
  must.beNumber("afterMs", afterMs);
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

/** The match in progress, if it has a goal or a time: one that can be won by cutting it short or holding it up. */
export function contestedMatch(room: RoomState): Match | null {
  return isOpenEnded(room.settings) ? null : liveMatch(room);
}

/** Whether a match is in progress that goes by the table clock. */
export function isTimedMatch(room: RoomState): boolean {
  return room.settings.timed && liveMatch(room) !== null;
}

/** Null while the score is level. */
export function leaderOf({ wins }: Pick<Match, "wins">): Seat | null {
  if (wins[0] === wins[1]) return null;
  return wins[0] > wins[1] ? 0 : 1;
}

/** The seat whose interest a member has in the match: their own, or that of the player who gave them the host's role. */
export function sideOf(room: RoomState, member: string | null): Seat | null {
  return seatOf(room, member) ?? liveMatch(room)?.deputies?.find((each) => each.member === member)?.seat ?? null;
}

/** A member, or a guest who spoke and has left. */
export function knownGuest(room: RoomState, id: string | null): Guest | null {
  return memberOf(room, id) ?? room.former?.find((guest) => guest.id === id) ?? null;
}

/** The seat that is about to go to the queue because its player lost the match. */
export function outgoingSeat(room: RoomState): Seat | null {
  const winner = room.match?.result?.winner ?? null;
  if (winner === null || room.queue.length === 0 || freeSeatOf(room) !== null) return null;
  return otherSeat(winner);
}
