import { type Pair, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import { awaitedSeat, freshWait, keptWaitingSince, waitOf } from "../deadlines";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isRoundOverdue } from "../overdue";
import { isTimedMatch, liveRound, playerAt, seatOf } from "../queries";
import type { RoomState, Wait } from "../state";
import { changesPlay } from "./settings";

function mapPair([first, second]: Pair<number>, change: (value: number) => number): Pair<number> {
  return [change(first), change(second)];
}

/** The wait as if so much of it had not happened. */
function postponed(wait: Wait, ms: number, at: number): Wait {
  const later = (time: number): number => Math.min(at, time + ms);
  return { ...wait, since: mapPair(wait.since, later), queuedAt: later(wait.queuedAt) };
}

/** Time in which the match waited for someone counts against them, and against no other deadline. */
function countedUpTo(room: RoomState, at: number): Wait {
  const wait = waitOf(room);
  const seat = awaitedSeat(room);
  if (seat === null) return { ...wait, countedAt: at };
  const passedMs = at - wait.countedAt;
  const awayMs = withSeat(wait.awayMs, seat, wait.awayMs[seat] + passedMs);
  return { ...postponed(wait, passedMs, at), awayMs, countedAt: at };
}

function waitAfter(room: RoomState, event: LoggedEvent): Wait {
  const { at } = event;
  const wait = countedUpTo(room, at);
  switch (event.type) {
    case "seated":
      // A table's match goes on, and so does a round that it owes.
      return room.table ? { ...wait, since: [at, at] } : freshWait(at);
    case "roundEnded":
      return freshWait(at);
    case "tableReached":
      return { ...wait, since: withSeat(wait.since, event.seat, at) };
    case "matchEnded":
      // One with a cause ended because the wait was over.
      return event.result.cause ? wait : freshWait(at);
    case "queued":
      return room.queue.length === 0 ? { ...wait, queuedAt: at } : wait;
    case "readied":
      if (event.ready) return { ...wait, readyAt: withSeat(wait.readyAt, event.seat, at) };
      return wait.readyAtZero ? { ...wait, readyAtZero: withSeat(wait.readyAtZero, event.seat, false) } : wait;
    case "departed": {
      const seat = seatOf(room, event.member);
      if (seat === null || !room.seats[seat]?.ready || room.queue.length === 0) return wait;
      const leftMs = keptWaitingSince(room, seat) + LIMITS.readyWithinMs - at;
      return { ...wait, graceMs: Math.max(wait.graceMs ?? 0, LIMITS.absenceGraceMs - Math.max(0, leftMs)) };
    }
    case "timeCalled": {
      const wasReady = (seat: Seat): boolean => !!(event.inOutage || room.seats[seat]?.ready);
      return room.table || isTimedMatch(room) ? { ...wait, readyAtZero: [wasReady(0), wasReady(1)] } : wait;
    }
    case "configured": {
      if (!changesPlay(room.settings, event.settings)) return wait;
      // New terms take reading, but not for the one who wrote them.
      const own = seatOf(room, room.host);
      return { ...wait, since: own === null ? [at, at] : withSeat([at, at], own, wait.since[own]) };
    }
    case "clockChanged": {
      const endsBreak = event.command.type === "start" && room.clock.breakSince !== undefined && isTimedMatch(room);
      return endsBreak ? { ...wait, since: [at, at] } : wait;
    }
    case "resumed": {
      const lostMs = event.lostMs ?? Number.POSITIVE_INFINITY;
      return {
        ...postponed(wait, lostMs, at),
        readyAt: mapPair(wait.readyAt, (time) => Math.min(at, time + lostMs)),
        awayMs: mapPair(wait.awayMs, (ms) => Math.max(0, ms - lostMs)),
      };
    }
    default:
      return wait;
  }
}

export function reduceWait(room: RoomState, event: LoggedEvent): RoomState {
  return { ...room, wait: waitAfter(room, event) };
}

/** Once a match has waited long enough, the room gets its players ready. */
export function dueForWait(room: RoomState, now: number): RoomEvent | null {
  if (liveRound(room) || !isRoundOverdue(room, now)) return null;
  const seat = SEATS.find((each) => !room.seats[each]?.ready && playerAt(room, each)?.absentSince === null);
  return seat === undefined ? null : { type: "readied", seat, ready: true };
}
