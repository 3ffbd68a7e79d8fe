import { otherSeat, type Seat, withSeat } from "@shadowdrop/engine";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isRoundOverdue } from "../overdue";
import { liveRound, seatOf } from "../queries";
import type { Asking, Decision, Request } from "../request";
import type { RoomRound, RoomState } from "../state";
import type { Table } from "../table";
import { isTableOver } from "../table-deadlines";
import { mayMuteAtTable } from "../table-powers";

function tableAfter(table: Table, room: RoomState, event: LoggedEvent): Table {
  switch (event.type) {
    case "tableOrdered":
      return { ...table, order: event.order };
    case "tableReached":
      return { ...table, came: withSeat(table.came, event.seat, true) };
    case "roundEnded":
      return { ...table, rounds: [...table.rounds, (room.round as RoomRound).id] };
    case "tableDecided":
      return { ...table, result: event.result };
    default:
      return table;
  }
}

export function reduceTable(room: RoomState, event: LoggedEvent): RoomState {
  return room.table ? { ...room, table: tableAfter(room.table, room, event) } : room;
}

/** All that standing up does elsewhere, but for giving up the seat. */
function stepBack({ room, now }: Asking, seat: Seat): RoomEvent[] {
  const round = liveRound(room);
  const unready: RoomEvent[] = room.seats[seat]?.ready ? [{ type: "readied", seat, ready: false }] : [];
  if (!round) return unready;
  if (now < round.startsAt) return isRoundOverdue(room, now) ? [] : [{ type: "roundCancelled" }, ...unready];
  if (round.play.boards[seat].toppedOutAt !== null) return [];
  return [{ type: "roundEnded", result: { winner: otherSeat(seat), reason: "resign" } }];
}

/** Null for a request that a table decides as any room does. */
export function decideAtTable(asking: Asking, table: Table, request: Request): Decision | null {
  const { room, member } = asking;
  const seat = seatOf(room, member);
  switch (request.type) {
    case "takeControl":
    case "resign":
    case "say":
      return null;
    case "ready":
    case "nudge":
      return seat !== null && isTableOver(table) && !liveRound(room) ? "tableOver" : null;
    case "rename":
      return seat === null ? null : "atTable";
    case "sit":
      return seat === null ? "atTable" : "alreadySeated";
    case "stand":
      return seat === null ? "notSeated" : stepBack(asking, seat);
    case "leave":
      return seat === null ? null : [...stepBack(asking, seat), { type: "departed", member, forGood: false }];
    case "mute":
      return mayMuteAtTable(room, member) ? null : "atTable";
    case "queue":
    case "clock":
    case "freeSeat":
    case "configure":
    case "endMatch":
    case "seatBot":
    case "remove":
    case "makeHost":
      return "atTable";
  }
}
