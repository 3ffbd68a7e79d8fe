import { SEATS } from "@shadowdrop/engine";
import type { RoomEvent } from "../entry";
import { isRoundOverdue } from "../overdue";
import { liveMatch, liveRound, playerAt } from "../queries";
import type { RoomState } from "../state";
import type { Table } from "../table";
import { isPaused, isTableOver } from "../table-deadlines";
import { dueForMembers } from "./members";
import { type Dice, dueForRoundEnd, dueForRoundStart } from "./round";
import { dueForClock } from "./table-clock";
import { dueForOrderedClock, dueForTerms, hasOrderedPlayers } from "./table-order";
import { dueForEnding, endingByAbsence, endingByPlay, endingOnTime } from "./table-result";

function dueForComing(room: RoomState, table: Table): RoomEvent | null {
  const seat = SEATS.find((each) => !table.came[each] && playerAt(room, each)?.absentSince === null);
  return seat === undefined || isTableOver(table) ? null : { type: "tableReached", seat };
}

/** A bot gets ready by itself, unless the server has no room to run it yet, and must not lose for that. */
function dueForReadiness(room: RoomState, now: number): RoomEvent | null {
  const seat = SEATS.find((each) => {
    const player = playerAt(room, each);
    return !room.seats[each]?.ready && player?.absentSince === null && player.botLevel === null;
  });
  return seat !== undefined && isRoundOverdue(room, now) ? { type: "readied", seat, ready: true } : null;
}

/** People may agree to play on in a pause. Bots are always ready, so two of them agree to nothing. */
function dueForStart(room: RoomState, { order }: Table, dice: Dice): RoomEvent | null {
  const isHeld = isPaused(order) && order.players.every(({ botLevel }) => botLevel !== null);
  return isHeld ? null : dueForRoundStart(room, dice);
}

/** Its players are wanted at their next tables. A rated round is finished, or an organiser could void their own loss. */
function dueForCallingOff({ round }: RoomState, { order }: Table): RoomEvent | null {
  return order.isClosed && !round?.rated ? { type: "roundCancelled" } : null;
}

function dueOnceOver(room: RoomState, table: Table): RoomEvent | null {
  // The round that was in play when it was closed may have been the last anyway.
  const result = liveMatch(room) && endingByPlay(room, table);
  if (result) return { type: "matchEnded", result };
  const seat = SEATS.find((each) => room.seats[each]?.ready);
  return seat === undefined ? null : { type: "readied", seat, ready: false };
}

function dueBetweenRounds(room: RoomState, table: Table, now: number, dice: Dice, excused: boolean): RoomEvent | null {
  if (isTableOver(table)) return dueOnceOver(room, table);
  const played = room.match?.result ?? endingByPlay(room, table);
  if (played) return dueForEnding(room, table, played);
  // The relay logs `reseating` next.
  if (!hasOrderedPlayers(room, table.order)) return null;
  const terms = dueForTerms(room, table.order);
  if (terms) return terms;
  const ending = endingOnTime(room, table);
  // After an outage, a pause or extra time may still be on its way.
  if (excused) return ending ? null : dueForStart(room, table, dice);
  const end = ending ?? endingByAbsence(room, now);
  return end ? dueForEnding(room, table, end) : (dueForStart(room, table, dice) ?? dueForReadiness(room, now));
}

/** What `dueEvent` is at a tournament's table, which has no host and no queue, and whose seats nobody loses. */
export function dueAtTable(room: RoomState, table: Table, now: number, dice: Dice, excused: boolean): RoomEvent | null {
  return (
    dueForOrderedClock(room, table, now) ??
    dueForClock(room, now, excused) ??
    dueForComing(room, table) ??
    (liveRound(room)
      ? (dueForRoundEnd(room, now) ?? dueForCallingOff(room, table))
      : dueBetweenRounds(room, table, now, dice, excused)) ??
    (excused ? null : dueForMembers(room, now))
  );
}
