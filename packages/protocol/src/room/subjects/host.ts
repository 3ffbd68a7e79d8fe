import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { freeSeatOf, isGone, liveRound, memberOf, playerAt, seatOf } from "../queries";
import type { Asking, Deciders, Decision } from "../request";
import type { Member, RoomState } from "../state";

function listed(ids: readonly string[], id: string, include: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return include ? [...others, id].slice(-LIMITS.remembered) : others;
}

export function reduceHost(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "arrived":
      return room.host === null ? { ...room, host: event.guest.id } : room;
    case "hostChanged":
      return { ...room, host: event.member, muted: listed(room.muted, event.member, false) };
    case "muted":
      return { ...room, muted: listed(room.muted, event.member, event.muted) };
    case "removed":
      return { ...room, removed: listed(room.removed, event.member, true) };
    default:
      return room;
  }
}

/** A decision by the host about another person in the room. */
function about({ room, member }: Asking, id: string, decide: (target: Member) => Decision): Decision {
  if (room.host !== member) return "notHost";
  if (id === member) return "notYourself";
  const target = memberOf(room, id);
  if (!target) return "noSuchMember";
  return target.botLevel === null ? decide(target) : "notForBots";
}

export const hostDeciders: Deciders<"mute" | "remove" | "makeHost" | "seatBot"> = {
  mute: (asking, { member, muted }) =>
    about(asking, member, () =>
      asking.room.muted.includes(member) === muted ? [] : [{ type: "muted", member, muted }],
    ),

  remove: (asking, { member }) =>
    about(asking, member, () => {
      const seat = seatOf(asking.room, member);
      const removal: RoomEvent = { type: "removed", member };
      if (seat === null) return [removal];
      // Otherwise a host who is losing could end the round by decree.
      return liveRound(asking.room) ? "roundInProgress" : [{ type: "unseated", seat, reason: "freed" }, removal];
    }),

  makeHost: (asking, { member }) =>
    about(asking, member, (target) =>
      target.absentSince === null ? [{ type: "hostChanged", member }] : "noSuchMember",
    ),

  seatBot: ({ room, member }, { level }) => {
    if (room.host !== member) return "notHost";
    if (room.members.some(({ id, botLevel }) => botLevel !== null && seatOf(room, id) !== null)) return "oneBotOnly";
    const seat = freeSeatOf(room);
    if (seat === null) return "seatsTaken";
    if (room.queue.length > 0) return "queueFirst";
    const guest = { id: `bot-${level}`, name: `Bot, level ${level}` };
    return [
      { type: "arrived", guest, botLevel: level },
      { type: "seated", seat, member: guest.id },
    ];
  },
};

/** The role passes to a player if one is present, and otherwise to whoever has been here longest. */
export function dueForHost(room: RoomState, now: number): RoomEvent | null {
  if (!isGone(memberOf(room, room.host), now, LIMITS.hostAbsenceMs)) return null;
  const heir = [playerAt(room, 0), playerAt(room, 1), ...room.members].find(
    (member) => member?.absentSince === null && member.botLevel === null,
  );
  return heir ? { type: "hostChanged", member: heir.id } : null;
}
