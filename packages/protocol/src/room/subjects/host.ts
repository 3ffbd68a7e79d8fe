import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { freeSeatOf, hasSeatedBot, isGone, knownGuest, liveRound, memberOf, playerAt, seatOf } from "../queries";
import type { Asking, Deciders, Decision } from "../request";
import type { RoomState } from "../state";
import { ousting } from "./match";
import { GONE_FOR_GOOD } from "./members";

function listed(ids: readonly string[], id: string, include: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return include ? [...others, id].slice(-LIMITS.remembered) : others;
}

export function reduceHost(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "arrived":
      return room.host === null ? { ...room, host: event.guest.id } : room;
    case "hostChanged":
      return {
        ...room,
        host: event.member,
        awayHost: event.standsIn ? (room.awayHost ?? room.host ?? undefined) : undefined,
        muted: listed(room.muted, event.member, false),
      };
    case "muted":
      return { ...room, muted: listed(room.muted, event.member, event.muted) };
    case "removed":
      return { ...room, removed: listed(room.removed, event.member, true) };
    default:
      return room;
  }
}

/** A decision by the host about another person, who may have spoken and left. */
function about({ room, member }: Asking, id: string, decide: () => Decision): Decision {
  // A table has no host, and has already refused whoever may not ask.
  if (!room.table && (room.host !== member || id === room.awayHost)) return "notHost";
  if (id === member) return "notYourself";
  if (!knownGuest(room, id)) return "noSuchMember";
  return typeof memberOf(room, id)?.botLevel === "number" ? "notForBots" : decide();
}

function handOver(member: string, standsIn: boolean): RoomEvent {
  return { type: "hostChanged", member, ...(standsIn && { standsIn }) };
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
      return liveRound(asking.room) ? "roundInProgress" : [...ousting(asking.room, asking.member, seat), removal];
    }),

  makeHost: (asking, { member }) =>
    about(asking, member, () =>
      memberOf(asking.room, member)?.absentSince === null
        ? [handOver(member, asking.room.awayHost !== undefined)]
        : "noSuchMember",
    ),

  seatBot: ({ room, member }, { level }) => {
    if (room.host !== member) return "notHost";
    if (room.settings.rated) return "notWhenRated";
    if (hasSeatedBot(room)) return "oneBotOnly";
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

export function dueForReturningHost(room: RoomState): RoomEvent | null {
  const host = memberOf(room, room.awayHost);
  return host?.absentSince === null ? handOver(host.id, false) : null;
}

/** The role passes to a player if one is present, and otherwise to whoever has been here longest. */
export function dueForHost(room: RoomState, now: number): RoomEvent | null {
  const host = memberOf(room, room.host);
  if (!isGone(host, now, LIMITS.hostAbsenceMs)) return null;
  const standsIn = room.awayHost !== undefined || (host !== null && host.absentSince !== GONE_FOR_GOOD);
  // The role lifts a mute, which a host who will be back should find as they left it.
  const heir = [playerAt(room, 0), playerAt(room, 1), ...room.members].find(
    (member) =>
      member?.absentSince === null && member.botLevel === null && !(standsIn && room.muted.includes(member.id)),
  );
  return heir ? handOver(heir.id, standsIn) : null;
}
