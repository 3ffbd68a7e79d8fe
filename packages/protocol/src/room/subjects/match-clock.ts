import { relayTime, remainingAt } from "@shadowdrop/clock";
import { LIMITS } from "../../limits";
import { awaySeats } from "../deadlines";
import type { RoomEvent } from "../entry";
import { liveMatch, liveRound } from "../queries";
import type { Match, RoomState } from "../state";
import { isRoundDue } from "./round";
import { byTheRoom } from "./table-clock";

/** How long a timed match lasts here: as the settings say, or else as the clock was last set, or else its default. */
export function matchLengthOf({ settings, clock }: RoomState): number {
  return settings.lengthMs ?? clock.setMs ?? remainingAt(null, relayTime(0));
}

/** The clock is set just before a match begins, and as soon as a new pair would be looking at the last one's zero. */
function resetFor(room: RoomState): RoomEvent | null {
  const { countdown, calledAt } = room.clock;
  const ms = matchLengthOf(room);
  const isSet = countdown?.running === false && countdown.remainingMs === ms && room.clock.breakSince === undefined;
  const isInherited = room.match === null && calledAt !== null && calledAt < room.waitingSince;
  return !isSet && (isRoundDue(room) || isInherited) ? byTheRoom({ type: "set", ms }) : null;
}

function shouldRun(room: RoomState, match: Match, now: number): boolean {
  const startsAt = liveRound(room)?.startsAt ?? Number.POSITIVE_INFINITY;
  const { breakSince } = room.clock;
  if (breakSince !== undefined) return now >= breakSince + LIMITS.breakMs || (breakSince < startsAt && startsAt <= now);
  // Otherwise a leader could run it down by staying away.
  return match.rounds === 0 ? now >= startsAt : awaySeats(room).length === 0;
}

/** In a timed room, the room itself works the table clock. */
export function dueForMatchClock(room: RoomState, now: number): RoomEvent | null {
  if (!room.settings.timed) return null;
  const match = liveMatch(room);
  if (!match) return resetFor(room);
  const { countdown, calledAt } = room.clock;
  if (calledAt !== null) return null;
  if (countdown?.remainingMs === 0) return { type: "timeCalled" };
  const isRunning = countdown?.running ?? false;
  if (isRunning) return awaySeats(room).length === 0 ? null : byTheRoom({ type: "pause" });
  return shouldRun(room, match, now) ? byTheRoom({ type: "start" }) : null;
}
