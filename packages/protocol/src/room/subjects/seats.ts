import { otherSeat, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { freeSeatOf, isGone, liveRound, playerAt, seatOf } from "../queries";
import type { Asking, Deciders, Decision } from "../request";
import type { Occupant, RoomState } from "../state";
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
      const { member } = event;
      const occupant = { member, ready: false, leaving: false, controller: null, epoch: room.position, nudgedAt: null };
      return { ...room, seats: withSeat(room.seats, event.seat, occupant) };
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
  sit: ({ room, member, controller }) => {
    if (seatOf(room, member) !== null) return "alreadySeated";
    const seat = freeSeatOf(room);
    if (seat === null) return "seatsTaken";
    if (room.queue.length > 0) return "queueFirst";
    const seated: RoomEvent = { type: "seated", seat, member };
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
      return round ? [{ type: "roundCancelled" }, readied] : [readied];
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
    if (room.host !== member && !isGone(playerAt(room, seat), now)) return "seatInUse";
    return [{ type: "unseated", seat, reason: "freed" }];
  },
};

export function dueForSeats(room: RoomState): RoomEvent | null {
  if (liveRound(room)) return null;
  const seat = SEATS.find((each) => room.seats[each]?.leaving);
  return seat === undefined ? null : { type: "unseated", seat, reason: "left" };
}
