import { type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import { waitOf } from "./deadlines";
import { hasSeatedBot, liveRound, playerAt } from "./queries";
import type { RoomState } from "./state";
import type { Table, TableOrder } from "./table";

/** Whether the organiser has stopped the clock before zero. Every wait at the table then stands still. */
export function isPaused({ clock }: TableOrder): boolean {
  return clock !== null && !clock.running && clock.remainingMs > 0;
}

/** Whether no further round will start. A rated one that was in play when the organiser closed it may still be. */
export function isTableOver({ result, order }: Table): boolean {
  return result !== null || order.isClosed;
}

/**
 * When a table's next round starts by itself, or as soon after as both players are there. The clock does not wait for
 * one who is away, so neither does this.
 */
export function roundDueAt(room: RoomState): number {
  const isHurried = room.settings.timed && room.match?.rounds;
  return Math.max(...waitOf(room).since) + (isHurried ? LIMITS.nextTimedRoundMs : LIMITS.nextRoundMs);
}

function forfeitAt(room: RoomState, { came, order, rounds }: Table, seat: Seat): number | null {
  const leftAt = playerAt(room, seat)?.absentSince ?? null;
  if (leftAt === null) return null;
  const { since } = waitOf(room);
  // A seat's `since` is the table's opening until its player comes.
  if (!came[seat]) return since[seat] + order.graceMs;
  // Nobody forfeits to someone who has not come.
  if (!came.every(Boolean)) return null;
  // Two who took turns to be away would otherwise hold the table for ever.
  const awayFrom = Math.min(Math.max(leftAt, ...since), roundDueAt(room) + LIMITS.matchWaitsMs);
  // Coming early and stepping out is no worse than coming late.
  const graceEndsAt = rounds.length === 0 ? Math.min(...since) + order.graceMs : 0;
  // A bot that waits for its turn may have held the round up for any length of time, and a reload must outlast that.
  const reloadedAt = hasSeatedBot(room) ? leftAt + LIMITS.absenceGraceMs : 0;
  return Math.max(awayFrom + LIMITS.matchWaitsMs, graceEndsAt, reloadedAt);
}

/** What a table is waiting for. Times are relay time, and null where nothing will happen by itself. */
export interface TableWait {
  /** When each player forfeits, unless they are here by then. If both are away, the later time decides. */
  readonly forfeitsAt: Pair<number | null>;
  readonly nextRoundAt: number | null;
}

/** Nothing is awaited in a round, in a pause, once the table is over, or in a room that is no table. */
export function tableWaitOf(room: RoomState): TableWait {
  const { table } = room;
  if (!table || isTableOver(table) || isPaused(table.order) || liveRound(room))
    return { forfeitsAt: [null, null], nextRoundAt: null };
  const areBothHere = SEATS.every((seat) => playerAt(room, seat)?.absentSince === null);
  return {
    forfeitsAt: [forfeitAt(room, table, 0), forfeitAt(room, table, 1)],
    nextRoundAt: areBothHere ? roundDueAt(room) : null,
  };
}
