import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isGone, memberOf, seatOf } from "../queries";
import type { Deciders } from "../request";
import type { Guest, Member, RoomState } from "../state";
import { standUp } from "./seats";

function withMember(room: RoomState, id: string, change: Partial<Member>): RoomState {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}

export function reduceMembers(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "arrived": {
      const { id, name } = event.guest;
      const member: Member = { id, name, absentSince: null, botLevel: event.botLevel };
      return memberOf(room, id) ? withMember(room, id, member) : { ...room, members: [...room.members, member] };
    }
    case "departed":
      // Someone who says goodbye needs no grace, so they count as long gone.
      return withMember(room, event.member, { absentSince: event.forGood ? 0 : event.at });
    case "renamed":
      return withMember(room, event.member, { name: event.name });
    case "forgotten":
    case "removed":
      return { ...room, members: room.members.filter(({ id }) => id !== event.member) };
    case "crowdCounted":
      return { ...room, crowd: event.count };
    default:
      return room;
  }
}

/** The events that make a guest a present member, or null if more than `most` would then be listed. */
export function arrival(room: RoomState, guest: Guest, most: number): RoomEvent[] | null {
  const member = memberOf(room, guest.id);
  if (member?.absentSince === null) return [];
  if (!member && room.members.length >= most) return null;
  // A name can also be changed outside the room, which must not be a way around a mute.
  const name = member && room.muted.includes(guest.id) ? member.name : guest.name;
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
    const hasPart = id === room.host || seatOf(room, id) !== null || room.queue.includes(id);
    if (!hasPart) return { type: "forgotten", member: id };
  }
  return null;
}
