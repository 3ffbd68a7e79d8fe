import { otherSeat, type Pair, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import { awaitedSeat, awaySeats, forfeitDeadline, waitOf } from "../deadlines";
import type { LoggedEvent, RoomEvent } from "../entry";
import { contestedMatch, goalOf, isOpenEnded, leaderOf, liveMatch, liveRound, seatOf, sideOf } from "../queries";
import type { Deciders } from "../request";
import type { Match, MatchResult, RoomState } from "../state";

/**
 * How to tell of a finished match. A win for the one who did not lead is a `forfeit`, and no winner although one led
 * is `void`.
 */
export function endingOf({
  wins,
  result,
}: {
  readonly wins: Pair<number>;
  readonly result: MatchResult;
}): MatchResult["reason"] | "forfeit" | "idle" | "void" {
  if (result.winner === leaderOf({ wins })) return result.cause ?? result.reason;
  return result.winner === null ? "void" : "forfeit";
}

export function reduceMatch(room: RoomState, event: LoggedEvent): RoomState {
  const match = liveMatch(room);
  switch (event.type) {
    case "roundStarted": {
      const { id, players } = event;
      return { ...room, match: match ? { ...match, players } : { id, players, wins: [0, 0], rounds: 0, result: null } };
    }
    case "roundCancelled":
      return match?.rounds === 0 ? { ...room, match: null } : room;
    case "roundEnded": {
      if (!match) return room;
      const { winner } = event.result;
      const wins = winner === null ? match.wins : withSeat(match.wins, winner, match.wins[winner] + 1);
      return { ...room, match: { ...match, wins, rounds: match.rounds + 1 } };
    }
    case "matchEnded":
      return match ? { ...room, match: { ...match, result: event.result } } : room;
    case "hostChanged": {
      const { member } = event;
      const seat = sideOf(room, room.host);
      if (!match || seat === null || member === room.awayHost || sideOf(room, member) !== null) return room;
      const deputies = [...(match.deputies ?? []), { member, seat }].slice(-LIMITS.remembered);
      return { ...room, match: { ...match, deputies } };
    }
    case "seated":
      return room.table ? room : { ...room, match: null };
    default:
      return room;
  }
}

/** Ends the match as it stands, except that the player in `barred` cannot win it. */
export function endMatch(room: RoomState, barred: Seat | null = null): RoomEvent[] {
  const match = liveMatch(room);
  if (!match) return [];
  const leader = leaderOf(match);
  return [{ type: "matchEnded", result: { winner: leader === barred ? null : leader, reason: "ended" } }];
}

/** A member takes a seat from its player. That wins a match neither for whoever does it nor for one who trails. */
export function ousting(room: RoomState, member: string, seat: Seat): RoomEvent[] {
  const isOwnSeat = seatOf(room, member) === seat;
  const ending = contestedMatch(room) && !isOwnSeat ? endMatch(room, sideOf(room, member) ?? seat) : [];
  return [...ending, { type: "unseated", seat, reason: "freed" }];
}

export function forfeitBy(seat: Seat): RoomEvent {
  return { type: "matchEnded", result: { winner: otherSeat(seat), reason: "left", cause: "forfeit" } };
}

/** For a match that neither player goes on with. */
export function endIdly(match: Match): RoomEvent {
  return { type: "matchEnded", result: { winner: leaderOf(match), reason: "ended", cause: "idle" } };
}

export const matchDeciders: Deciders<"endMatch"> = {
  endMatch: ({ room, member }) => {
    if (room.host !== member) return "notHost";
    return liveRound(room) ? "roundInProgress" : endMatch(room, contestedMatch(room) && sideOf(room, member));
  },
};

/** A leader cannot sit out the last seconds: a round that the other was ready for at zero is played, if it could level. */
function hasWonOnTime(room: RoomState, { wins }: Match, leader: Seat): boolean {
  if (!room.settings.timed || room.clock.calledAt === null) return false;
  const trailer = otherSeat(leader);
  const isRoundOwed = wins[leader] - wins[trailer] === 1 && waitOf(room).readyAtZero?.[trailer];
  return !isRoundOwed;
}

function resultOfMatch(room: RoomState, match: Match): MatchResult | null {
  const { settings, seats } = room;
  const leader = leaderOf(match);
  const goal = goalOf(settings);
  if (leader !== null && goal !== null && match.wins[leader] >= goal) return { winner: leader, reason: "goal" };
  if (leader !== null && hasWonOnTime(room, match, leader)) return { winner: leader, reason: "time" };
  const vacated = SEATS.find((seat) => seats[seat] === null);
  if (vacated === undefined) return null;
  // Walking out of a match with a finish line gives it away; leaving is the only way an open-ended one ends.
  return { winner: isOpenEnded(settings) ? leader : otherSeat(vacated), reason: "left" };
}

export function dueForMatch(room: RoomState): RoomEvent | null {
  const match = liveMatch(room);
  const result = match && !liveRound(room) ? resultOfMatch(room, match) : null;
  return result && { type: "matchEnded", result };
}

export function dueForAbsence(room: RoomState, now: number): RoomEvent | null {
  const seat = awaitedSeat(room);
  if (seat === null || now < (forfeitDeadline(room) as number)) return null;
  return awaySeats(room).length === 1 ? forfeitBy(seat) : endIdly(room.match as Match);
}
