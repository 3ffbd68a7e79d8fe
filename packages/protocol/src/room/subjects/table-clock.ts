import * as must from "@shadowdrop/checks";
import { applyCommand, type CountdownCommand, endsAt, relayTime } from "@shadowdrop/clock";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isTimedMatch, seatOf, sideOf } from "../queries";
import type { Deciders } from "../request";
import type { ClockProposal, RoomState, TableClock } from "../state";

/** The `member` of a change that nobody asked for. */
export const THE_ROOM = "";

export function byTheRoom(command: CountdownCommand): RoomEvent {
  return { type: "clockChanged", member: THE_ROOM, command };
}

function changed(room: RoomState, { member, command, at }: Extract<LoggedEvent, { type: "clockChanged" }>): TableClock {
  const { clock } = room;
  const byPerson = member !== THE_ROOM;
  const setsLength = byPerson && command.type === "set" && command.ms > 0 && !isTimedMatch(room);
  const setMs = setsLength ? command.ms : clock.setMs;
  return {
    countdown: applyCommand(clock.countdown, command, relayTime(at)),
    revision: room.position,
    calledAt: null,
    ...(setMs !== undefined && { setMs }),
    ...(byPerson && command.type !== "start" && isTimedMatch(room) && { breakSince: clock.breakSince ?? at }),
  };
}

export function reduceClock(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "clockChanged":
      return { ...room, clock: changed(room, event) };
    case "clockProposed": {
      const { seat, command, at } = event;
      return { ...room, clock: { ...room.clock, proposal: { seat, command, at } } };
    }
    case "roundCancelled":
    case "matchEnded": {
      // Otherwise it could be agreed to in the next match, against someone else.
      const { proposal, ...clock } = room.clock;
      return proposal ? { ...room, clock } : room;
    }
    case "timeCalled": {
      const { breakSince: _over, proposal: _late, ...clock } = room.clock;
      const at = endsAt(clock.countdown) ?? relayTime(event.at);
      const countdown = { remainingMs: 0, running: false, at };
      return { ...room, clock: { ...clock, countdown, revision: room.position, calledAt: at } };
    }
    default:
      return room;
  }
}

/** What comes of a member's commands for the table clock: each takes effect, needs the other player's too, or is refused. */
export function clockPowerOf(room: RoomState, member: string): "commands" | "proposes" | "none" {
  if (room.table) return "none";
  if (seatOf(room, member) !== null) return isTimedMatch(room) ? "proposes" : "commands";
  return room.settings.timed && room.host === member && sideOf(room, member) === null ? "commands" : "none";
}

/** The change to a timed match's clock that one player is waiting for the other to agree to, at that relay time. */
export function openProposal(room: RoomState, now: number): ClockProposal | null {
  must.beNumber("now", now);
  const { proposal } = room.clock;
  return proposal && now - proposal.at < LIMITS.proposalMs ? proposal : null;
}

function isSameCommand(a: CountdownCommand, b: CountdownCommand): boolean {
  return a.type === "set" && b.type === "set" ? a.ms === b.ms : a.type === b.type;
}

export const clockDeciders: Deciders<"clock"> = {
  clock: ({ room, member, now }, { command }) => {
    const power = clockPowerOf(room, member);
    if (power === "none") return "notSeated";
    const { countdown } = room.clock;
    if (applyCommand(countdown, command, relayTime(now)) === countdown) return [];
    const change: RoomEvent = { type: "clockChanged", member, command };
    const seat = seatOf(room, member);
    if (power === "commands" || seat === null) return [change];
    const open = openProposal(room, now);
    if (!open || !isSameCommand(open.command, command)) return [{ type: "clockProposed", seat, command }];
    return open.seat === seat ? [] : [change];
  },
};

export function dueForClock(room: RoomState, now: number, inOutage: boolean): RoomEvent | null {
  const end = endsAt(room.clock.countdown);
  if (end === null || now < end) return null;
  return inOutage && (room.table || isTimedMatch(room)) ? { type: "timeCalled", inOutage } : { type: "timeCalled" };
}
