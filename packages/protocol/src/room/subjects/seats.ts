import { otherSeat, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isRoundOverdue } from "../overdue";
import { contestedMatch, freeSeatOf, isGone, liveRound, playerAt, seatOf, sideOf } from "../queries";
import type { Asking, Deciders, Decision } from "../request";
import type { Occupant, RoomState } from "../state";
import { ousting } from "./match";
import { changesPlay } from "./settings";

function withOccupant(room: RoomState, seat: Seat | null, change: Partial<Occupant>): RoomState {
  const occupant = seat === null ? null : room.seats[seat];
  return seat === null || !occupant ? room : { ...room, seats: withSeat(room.seats, seat, { ...occupant, ...change }) };
}

function nobodyReady(room: RoomState): RoomState {
  return withOccupant(withOccupant(room, 0, { ready: false }), 1, { ready: false });
}

export function reduceSeats(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "seated": {
      const { member, quick } = event;
      const occupant = { member, ready: false, leaving: false, controller: null, epoch: room.position, nudgedAt: null };
      return { ...room, seats: withSeat(room.seats, event.seat, quick ? { ...occupant, quick } : occupant) };
    }
    case "unseated":
      // Being ready for one opponent is not being ready for the next.
      return nobodyReady({ ...room, seats: withSeat(room.seats, event.seat, null) });
    case "leaving":
      return withOccupant(room, event.seat, { leaving: true });
    case "controlTaken":
      return withOccupant(room, event.seat, { controller: event.controller, epoch: room.position });
    case "readied":
      return withOccupant(room, event.seat, { ready: event.ready });
    case "nudged":
      return withOccupant(room, event.seat, { nudgedAt: event.at });
    case "departed":
      return withOccupant(room, seatOf(room, event.member), { ready: false });
    case "roundEnded":
      return nobodyReady(room);
    case "configured":
      return changesPlay(room.settings, event.settings) ? nobodyReady(room) : room;
    default:
      return room;
  }
}

/** Leaving a round in play resigns it. A player who has topped out cannot resign, and stays until the result is in. */
export function standUp(room: RoomState, seat: Seat, now: number): RoomEvent[] {
  const round = liveRound(room);
  const unseated: RoomEvent = { type: "unseated", seat, reason: "left" };
  if (!round) return [unseated];
  if (now < round.startsAt) return [{ type: "roundCancelled" }, unseated];
  const leaving: RoomEvent = { type: "leaving", seat };
  if (round.play.boards[seat].toppedOutAt !== null) return [leaving];
  return [leaving, { type: "roundEnded", result: { winner: otherSeat(seat), reason: "resign" } }];
}

/** A decision for a seated player. */
export function asPlayer({ room, member }: Asking, decide: (seat: Seat, occupant: Occupant) => Decision): Decision {
  const seat = seatOf(room, member);
  return seat === null ? "notSeated" : decide(seat, room.seats[seat] as Occupant);
}

export const seatDeciders: Deciders<"sit" | "stand" | "takeControl" | "ready" | "nudge" | "freeSeat"> = {
  sit: ({ room, member, controller }, { quick }) => {
    if (seatOf(room, member) !== null) return "alreadySeated";
    const seat = freeSeatOf(room);
    if (seat === null) return "seatsTaken";
    if (room.queue.length > 0) return "queueFirst";
    const seated: RoomEvent = { type: "seated", seat, member, ...(quick && { quick }) };
    return controller ? [seated, { type: "controlTaken", seat, controller }] : [seated];
  },

  stand: (asking) => asPlayer(asking, (seat) => standUp(asking.room, seat, asking.now)),

  takeControl: (asking) =>
    asPlayer(asking, (seat, occupant) => {
      const { controller } = asking;
      return controller && controller.page !== occupant.controller?.page
        ? [{ type: "controlTaken", seat, controller }]
        : [];
    }),

  ready: (asking, { ready }) =>
    asPlayer(asking, (seat, occupant) => {
      const round = liveRound(asking.room);
      if (round && asking.now >= round.startsAt) return "roundInProgress";
      if (occupant.ready === ready) return [];
      const readied: RoomEvent = { type: "readied", seat, ready };
      if (ready || !round) return [readied];
      return isRoundOverdue(asking.room, asking.now) ? "roundInProgress" : [{ type: "roundCancelled" }, readied];
    }),

  nudge: (asking) =>
    asPlayer(asking, (own) => {
      const seat = otherSeat(own);
      const opponent = asking.room.seats[seat];
      if (!opponent || opponent.ready || liveRound(asking.room)) return "nobodyToNudge";
      const tooSoon = opponent.nudgedAt !== null && asking.now - opponent.nudgedAt < LIMITS.nudgeEveryMs;
      return tooSoon ? "tooFast" : [{ type: "nudged", seat }];
    }),

  freeSeat: ({ room, member, now }, { seat }) => {
    if (room.seats[seat] === null) return [];
    if (liveRound(room)) return "roundInProgress";
    const player = playerAt(room, seat);
    if (room.host !== member && !isGone(player, now)) return "seatInUse";
    // The match waits for them, and only a host with no part in it may decide otherwise.
    const isNeutralHost = room.host === member && sideOf(room, member) === null;
    if (contestedMatch(room) && player?.absentSince !== null && !isNeutralHost) return "matchInProgress";
    return ousting(room, member, seat);
  },
};

export function dueForSeats(room: RoomState): RoomEvent | null {
  if (liveRound(room)) return null;
  const seat = SEATS.find((each) => room.seats[each]?.leaving);
  return seat === undefined ? null : { type: "unseated", seat, reason: "left" };
}

/** Someone who came by quick match is not kept opposite a player who has gone before their first round. */
export function dueForQuickMatch(room: RoomState, now: number): RoomEvent | null {
  const isKeptWaiting = (seat: Seat): boolean =>
    !!room.seats[seat]?.quick && playerAt(room, seat)?.absentSince === null;
  const seat = SEATS.find(
    (each) => room.seats[each] && isKeptWaiting(otherSeat(each)) && isGone(playerAt(room, each), now),
  );
  return seat === undefined || room.match ? null : { type: "unseated", seat, reason: "freed" };
}
