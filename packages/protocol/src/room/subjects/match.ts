import { otherSeat, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import type { LoggedEvent, RoomEvent } from "../entry";
import { goalOf, isOpenEnded, liveMatch, liveRound } from "../queries";
import type { Deciders } from "../request";
import type { Match, MatchResult, RoomState } from "../state";

function leaderOf({ wins }: Match): Seat | null {
  if (wins[0] === wins[1]) return null;
  return wins[0] > wins[1] ? 0 : 1;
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
    case "seated":
      return { ...room, match: null };
    default:
      return room;
  }
}

/** Ends the match as it stands. */
export function endMatch(room: RoomState): RoomEvent[] {
  const match = liveMatch(room);
  return match ? [{ type: "matchEnded", result: { winner: leaderOf(match), reason: "ended" } }] : [];
}

export const matchDeciders: Deciders<"endMatch"> = {
  endMatch: ({ room, member }) => {
    if (room.host !== member) return "notHost";
    return liveRound(room) ? "roundInProgress" : endMatch(room);
  },
};

function resultOfMatch({ settings, clock, seats }: RoomState, match: Match): MatchResult | null {
  const leader = leaderOf(match);
  const goal = goalOf(settings);
  if (leader !== null && goal !== null && match.wins[leader] >= goal) return { winner: leader, reason: "goal" };
  if (leader !== null && settings.timed && clock.calledAt !== null) return { winner: leader, reason: "time" };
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
