import { SEATS } from "@shadowdrop/engine";
import { type Controller, type RoomEvent, type RoomState, seatOf } from "@shadowdrop/protocol";
import type { Audience } from "./audience";
import type { Connection } from "./connection";

export function controllerOf({ visitor: { hello } }: Connection): Controller {
  return { tab: hello.tab, page: hello.page };
}

/**
 * Whether a page that has just connected takes its guest's seat unasked. It does if it is a reload of the tab in
 * control, or if that tab is not connected. A reconnect never does, or two tabs would fight over the seat.
 */
export function claimOf(room: RoomState, audience: Audience, connection: Connection): RoomEvent[] {
  const { hello } = connection.visitor;
  const seat = seatOf(room, connection.guest.id);
  if (seat === null || !hello.fresh || connection.controls(room, seat)) return [];
  const holder = audience.find((other) => other.controls(room, seat))?.visitor.hello;
  const isReload = holder?.tab === hello.tab && (holder.loads ?? 0) <= (hello.loads ?? 0);
  if (holder && !isReload) return [];
  return [{ type: "controlTaken", seat, controller: controllerOf(connection) }];
}

/** A seat that came by the queue or with a new room goes to its guest's newest page. */
export function unclaimedSeat(room: RoomState, audience: Audience): RoomEvent | null {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (!occupant || occupant.controller) continue;
    const newest = [...audience.connections].findLast(
      ({ guest, visitor }) => guest.id === occupant.member && !visitor.hello.watchOnly,
    );
    if (newest) return { type: "controlTaken", seat, controller: controllerOf(newest) };
  }
  return null;
}

export function listsAnyoneAsPresent({ members }: RoomState): boolean {
  return members.some(({ absentSince, botLevel }) => absentSince === null && botLevel === null);
}

/** The events that bring the list of who is here into line with the connections. */
export function rollCall(room: RoomState, audience: Audience, markAbsent: boolean): RoomEvent[] {
  const unlisted = new Set<string>();
  for (const connection of audience.connections) if (connection.isPerson) unlisted.add(connection.guest.id);
  const events: RoomEvent[] = [];
  for (const { id, absentSince, botLevel } of room.members) {
    const connected = unlisted.delete(id);
    if (markAbsent && !connected && absentSince === null && botLevel === null) {
      events.push({ type: "departed", member: id, forGood: false });
    }
  }
  if (unlisted.size !== room.crowd) events.push({ type: "crowdCounted", count: unlisted.size });
  return events;
}
