import * as must from "@shadowdrop/checks";
import type { RoomEvent } from "./entry";
import { type Asking, checkRequest, type Deciders, type Decision, type Request } from "./request";
import type { RoomState } from "./state";
import { chatDeciders } from "./subjects/game-log";
import { dueForHost, dueForReturningHost, hostDeciders } from "./subjects/host";
import { dueForAbsence, dueForMatch, matchDeciders } from "./subjects/match";
import { dueForMatchClock } from "./subjects/match-clock";
import { dueForMembers, memberDeciders } from "./subjects/members";
import { dueForQueue, queueDeciders } from "./subjects/queue";
import { type Dice, dueForRoundEnd, dueForRoundStart, roundDeciders } from "./subjects/round";
import { dueForQuickMatch, dueForSeats, seatDeciders } from "./subjects/seats";
import { settingsDeciders } from "./subjects/settings";
import { decideAtTable } from "./subjects/table";
import { clockDeciders, dueForClock } from "./subjects/table-clock";
import { dueAtTable } from "./subjects/table-due";
import { dueForWait } from "./subjects/wait";

let deciders: Deciders<Request["type"]> | undefined;

/** What the room makes of a present member's request. */
export function decide(asking: Asking, request: Request): Decision {
  must.beFinite("asking.now", asking.now);
  checkRequest(request);
  // On first use, so that a bundler can leave them all out of a client.
  deciders ??= {
    ...memberDeciders,
    ...hostDeciders,
    ...seatDeciders,
    ...queueDeciders,
    ...roundDeciders,
    ...matchDeciders,
    ...settingsDeciders,
    ...clockDeciders,
    ...chatDeciders,
  };
  const atTable = asking.room.table && decideAtTable(asking, asking.room.table, request);
  return atTable ?? (deciders[request.type] as (asking: Asking, request: Request) => Decision)(asking, request);
}

/** All that `dueEvent` needs from outside the room. `now` is relay time in ms. */
export interface Moment {
  readonly now: number;
  readonly dice: Dice;
  /** True after an outage, while people may simply not have reconnected yet: nobody then loses a place or a role. */
  readonly excused: boolean;
}

function dueForDeadline(room: RoomState, now: number): RoomEvent | null {
  return (
    dueForAbsence(room, now) ??
    dueForWait(room, now) ??
    dueForQueue(room, now) ??
    dueForQuickMatch(room, now) ??
    dueForHost(room, now) ??
    dueForMembers(room, now)
  );
}

/** The next event that follows from the room and the time alone. The relay logs it and asks again until there is none. */
export function dueEvent(room: RoomState, { now, dice, excused }: Moment): RoomEvent | null {
  must.beFinite("now", now);
  if (room.table) return dueAtTable(room, room.table, now, dice, excused);
  return (
    dueForClock(room, now, excused) ??
    dueForRoundEnd(room, now) ??
    dueForMatch(room) ??
    dueForSeats(room) ??
    dueForMatchClock(room, now) ??
    dueForRoundStart(room, dice) ??
    dueForReturningHost(room) ??
    (excused ? null : dueForDeadline(room, now))
  );
}
