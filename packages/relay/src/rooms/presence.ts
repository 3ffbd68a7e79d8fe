import { SEATS } from "@shadowdrop/engine";
import { type Controller, type RoomEvent, type RoomState, seatOf } from "@shadowdrop/protocol";
import type { Audience } from "./audience";
import type { Connection } from "./connection";

export function controllerOf({ visitor: { hello } }: Connection): Controller {
  return { tab: hello.tab, page: hello.page };
}

export function newestPageOf({ connections }: Audience, member: string): Connection | undefined {
  return [...connections].findLast(({ guest, visitor }) => guest.id === member && !visitor.hello.watchOnly);
}

/**
 * Whether a page that has just connected takes its guest's seat unasked. A fresh one does if it is a reload of the tab
 * in control, or if that tab is not connected. A reconnect takes it only from its own stand-in, or two tabs would fight.
 */
export function claimOf(room: RoomState, audience: Audience, connection: Connection, now: number): RoomEvent[] {
  const { hello } = connection.visitor;
  const seat = seatOf(room, connection.guest.id);
  if (seat === null || connection.controls(room, seat)) return [];
  const holder = audience.find((other) => other.controls(room, seat));
  const held = holder?.visitor.hello;
  const isReload = held?.tab === hello.tab && (held.loads ?? 0) <= (hello.loads ?? 0);
  const isBack = holder?.standsIn?.tab === hello.tab && now < holder.standsIn.until;
  if (!isBack && !(hello.fresh && (!holder || isReload))) return [];
  if (holder) holder.standsIn = null;
  return [{ type: "controlTaken", seat, controller: controllerOf(connection) }];
}

/** A seat that came by the queue or with a new room goes to its guest's newest page. */
export function unclaimedSeat(room: RoomState, audience: Audience): RoomEvent | null {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (!occupant || occupant.controller) continue;
    const newest = newestPageOf(audience, occupant.member);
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
