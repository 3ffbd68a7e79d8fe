import * as must from "@shadowdrop/checks";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isGone, knownGuest, memberOf, seatOf } from "../queries";
import type { Deciders } from "../request";
import type { Guest, Member, RoomState } from "../state";
import { standUp } from "./seats";

/** The `absentSince` of someone who said goodbye. They need no grace, so they count as long gone. */
export const GONE_FOR_GOOD = 0;

function withMember(room: RoomState, id: string, change: Partial<Member>): RoomState {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}

/** Takes a guest off both lists, and with `remembered` puts them last among the former. */
function without(room: RoomState, id: string, remembered: readonly Guest[] = []): RoomState {
  const former = [...(room.former ?? []).filter((guest) => guest.id !== id), ...remembered].slice(-LIMITS.former);
  return {
    ...room,
    members: room.members.filter((member) => member.id !== id),
    former: former.length > 0 ? former : undefined,
  };
}

export function reduceMembers(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "arrived": {
      const { id, name } = event.guest;
      const member: Member = { id, name, absentSince: null, botLevel: event.botLevel };
      return memberOf(room, id)
        ? withMember(room, id, member)
        : { ...without(room, id), members: [...room.members, member] };
    }
    case "departed":
      return withMember(room, event.member, { absentSince: event.forGood ? GONE_FOR_GOOD : event.at });
    case "renamed":
      return withMember(room, event.member, { name: event.name });
    case "forgotten": {
      const { member: id } = event;
      const name = memberOf(room, id)?.name ?? "";
      // A new name is words too, and would otherwise shake off what was said under the old one.
      const hasSpoken = room.log.some(
        (line) => (line.kind === "chat" || line.code === "renamed") && line.name === name,
      );
      return without(room, id, hasSpoken || room.muted.includes(id) ? [{ id, name }] : []);
    }
    case "removed":
      return without(room, event.member);
    case "resumed": {
      const { at, lostMs } = event;
      const later = (since: number | null): number | null =>
        since === null || since === GONE_FOR_GOOD ? since : Math.min(at, since + (lostMs ?? at));
      return {
        ...room,
        members: room.members.map((member) => ({ ...member, absentSince: later(member.absentSince) })),
      };
    }
    case "crowdCounted":
      return { ...room, crowd: event.count };
    default:
      return room;
  }
}

/** A name can also be changed outside the room, which must get round neither a mute nor a tournament's entry list. */
function keepsName(room: RoomState, id: string): boolean {
  return room.muted.includes(id) || (room.table !== undefined && seatOf(room, id) !== null);
}

/** The events that make a guest a present member, or null if more than `most` would then be listed. */
export function arrival(room: RoomState, guest: Guest, most: number): RoomEvent[] | null {
  must.beText("guest.id", guest.id);
  must.beText("guest.name", guest.name);
  must.beNumber("most", most);
  const member = memberOf(room, guest.id);
  if (member?.absentSince === null) return [];
  if (!member && room.members.length >= most) return null;
  const { name } = (keepsName(room, guest.id) && knownGuest(room, guest.id)) || guest;
  return [{ type: "arrived", guest: { id: guest.id, name }, botLevel: member?.botLevel ?? null }];
}

export const memberDeciders: Deciders<"rename" | "leave"> = {
  rename: ({ room, member }, { name }) => {
    if (memberOf(room, member)?.name === name) return [];
    // A new name shows in the log, so it would be a way around a mute.
    return room.muted.includes(member) ? "muted" : [{ type: "renamed", member, name }];
  },

  leave: ({ room, member, now }) => {
    const seat = seatOf(room, member);
    const events = seat === null ? [] : standUp(room, seat, now);
    if (room.queue.includes(member)) events.push({ type: "dequeued", member, passedOver: false });
    return [...events, { type: "departed", member, forGood: true }];
  },
};

export function dueForMembers(room: RoomState, now: number): RoomEvent | null {
  for (const member of room.members) {
    const { id } = member;
    if (member.botLevel === null && !isGone(member, now, LIMITS.forgetAbsentMs)) continue;
    const hasPart = id === room.host || id === room.awayHost || seatOf(room, id) !== null || room.queue.includes(id);
    if (!hasPart) return { type: "forgotten", member: id };
  }
  return null;
}
