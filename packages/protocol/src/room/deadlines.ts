import * as must from "@shadowdrop/checks";
import { SEATS, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import { contestedMatch, freeSeatOf, liveRound, memberOf, playerAt } from "./queries";
import type { RoomState, Wait } from "./state";

export function freshWait(at: number): Wait {
  return { since: [at, at], queuedAt: at, readyAt: [at, at], awayMs: [0, 0], countedAt: at };
}

export function waitOf(room: RoomState): Wait {
  return room.wait ?? freshWait(room.waitingSince);
}

/** The seats whose players are away between two rounds of a match, the first to go first. */
export function awaySeats(room: RoomState): Seat[] {
  if (room.table || !contestedMatch(room) || liveRound(room) || freeSeatOf(room) !== null) return [];
  const leftAt = (seat: Seat): number | null => playerAt(room, seat)?.absentSince ?? null;
  return SEATS.filter((seat) => leftAt(seat) !== null).sort((a, b) => Number(leftAt(a)) - Number(leftAt(b)));
}

/** The seat whose player keeps someone waiting by being away from a match: the other player, outside a break, or the queue. */
export function awaitedSeat(room: RoomState): Seat | null {
  const [first = null, second] = awaySeats(room);
  const isOpponentWaiting = second === undefined && room.clock.breakSince === undefined;
  return isOpponentWaiting || memberOf(room, room.queue[0])?.absentSince === null ? first : null;
}

/** When the player in `awaitedSeat` forfeits the match, in relay time; null if it waits for nobody. A table has `tableWaitOf`. */
export function forfeitDeadline(room: RoomState): number | null {
  const seat = awaitedSeat(room);
  const { countedAt, awayMs } = waitOf(room);
  return seat === null ? null : countedAt + LIMITS.matchWaitsMs - awayMs[seat];
}

/** From when a seat has kept the queue waiting. */
export function keptWaitingSince(room: RoomState, seat: Seat): number {
  const { since, queuedAt } = waitOf(room);
  return Math.max(since[seat], queuedAt);
}

/** When a player who is not ready (or the one in `seat`) loses their seat to the queue; null if nobody is being kept waiting. */
export function readyDeadline(room: RoomState, seat?: Seat): number | null {
  must.beSeat("seat", seat ?? 0);
  if (room.queue.length === 0 || freeSeatOf(room) !== null || liveRound(room) || awaitedSeat(room) !== null)
    return null;
  const slow = SEATS.filter((each) => (seat === undefined ? !room.seats[each]?.ready : each === seat));
  const allowedMs = LIMITS.readyWithinMs + (waitOf(room).graceMs ?? 0);
  return Math.min(...(slow.length > 0 ? slow : SEATS).map((each) => keptWaitingSince(room, each))) + allowedMs;
}

/** When the match's next round starts whether its players are ready or not, in relay time; null if it would not. A table has `tableWaitOf`. */
export function nextRoundDeadline(room: RoomState): number | null {
  if (room.table || !contestedMatch(room)?.rounds || freeSeatOf(room) !== null || awaySeats(room).length > 0)
    return null;
  const { since, readyAt } = waitOf(room);
  const readyTimes = SEATS.flatMap((seat) => (room.seats[seat]?.ready ? readyAt[seat] : []));
  if (!room.settings.timed) return readyTimes.length > 0 ? Math.min(...readyTimes) + LIMITS.nextRoundMs : null;
  // Two who have both walked off would draw one deciding round after another.
  const isDeserted = room.clock.calledAt !== null && readyTimes.length === 0;
  return isDeserted || room.clock.breakSince !== undefined ? null : Math.min(...since) + LIMITS.nextTimedRoundMs;
}
