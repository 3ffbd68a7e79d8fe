import { relayTime, remainingAt } from "@shadowdrop/clock";
import { otherSeat, SEATS } from "@shadowdrop/engine";
import {
  goalOf,
  type LoggedEvent,
  liveMatch,
  liveRound,
  type Match,
  memberOf,
  type RoomState,
} from "@shadowdrop/protocol";
import type { Counter } from "../run/coverage";
import type { Run } from "../run/run";

const MATCH_ENDINGS = {
  goal: "matchByGoal",
  time: "matchByTime",
  left: "matchByLeaving",
  ended: "matchByHost",
} as const;
const UNSEATINGS = { lost: "loserMadeWay", passedOver: "passedOver", freed: "seatFreed", left: null } as const;

function counterFor(event: LoggedEvent, before: RoomState): Counter | null {
  switch (event.type) {
    case "roundEnded":
      return event.result.reason === "timeLimit" ? null : event.result.reason;
    case "matchEnded":
      if (event.result.cause) return event.result.cause === "forfeit" ? "matchByForfeit" : "matchAsItStood";
      return MATCH_ENDINGS[event.result.reason];
    case "unseated":
      return UNSEATINGS[event.reason];
    case "seated":
      return before.queue.length > 0 ? "seatedFromQueue" : null;
    case "departed":
      return event.forGood ? "leftForGood" : null;
    case "controlTaken": {
      const tab = before.seats[event.seat]?.controller?.tab;
      return tab && tab !== event.controller.tab && liveRound(before) ? "takeover" : null;
    }
    case "hostChanged":
      return event.member === before.awayHost ? "hostReturned" : "hostChanged";
    case "roundCancelled":
    case "timeCalled":
    case "clockProposed":
    case "resumed":
    case "muted":
    case "removed":
      return event.type;
    default:
      return null;
  }
}

function placesFault({ seats, queue, members, removed }: RoomState): string | null {
  const placed = [...seats.flatMap((occupant) => (occupant ? [occupant.member] : [])), ...queue];
  if (new Set(placed).size < placed.length) return `someone has two places among ${placed}`;
  if (placed.some((id) => !members.some((member) => member.id === id))) return `one of ${placed} is not a member`;
  return members.some(({ id }) => removed.includes(id)) ? "someone who was removed is back" : null;
}

function clockFault(event: LoggedEvent, before: RoomState, after: RoomState): string | null {
  const anchor = after.clock.countdown?.at;
  if (event.type === "clockChanged") return anchor === event.at ? null : "the anchor is not the relay's stamp";
  if (event.type !== "timeCalled")
    return after.clock.countdown === before.clock.countdown ? null : `${event.type} touched the clock`;
  const { countdown, calledAt } = before.clock;
  if (calledAt !== null || remainingAt(countdown, relayTime(event.at)) > 0) return "time was called early, or twice";
  const line = after.log.at(-1);
  const caller = before.table?.order.tournament ?? memberOf(before, before.host);
  const inHostsName = line?.id === after.position && line.name === (caller?.name ?? null);
  return inHostsName ? null : "the call is not in the host's name";
}

/** After zero: because the score is level, or the one who trails was ready for a round that could level it. */
function isRoundOwed({ wait }: RoomState, { wins }: Match): boolean {
  const lead = Math.abs(wins[0] - wins[1]);
  return lead === 0 || (lead === 1 && !!wait?.readyAtZero?.[wins[0] < wins[1] ? 0 : 1]);
}

function matchFault(event: LoggedEvent, before: RoomState): string | null {
  const match = liveMatch(before);
  const goal = goalOf(before.settings) ?? Number.POSITIVE_INFINITY;
  const timeIsUp = before.settings.timed && before.clock.calledAt !== null;
  const { table } = before;
  switch (event.type) {
    case "roundStarted":
      if (liveRound(before)) return "a round started during another";
      if (table?.result || table?.order.isClosed) return "a round started at a table that was over";
      if (!match) return null;
      if (table) return Math.max(...match.wins) >= goal ? "a match went on after it was decided" : null;
      if (SEATS.some((seat) => match.players[seat].id !== event.players[seat].id)) return "a match changed players";
      return Math.max(...match.wins) >= goal || (timeIsUp && !isRoundOwed(before, match))
        ? "a match went on after it was decided"
        : null;
    case "roundEnded":
      return liveRound(before) ? null : "a round has two results";
    case "matchEnded": {
      const { winner, reason } = event.result;
      if (!match || liveRound(before)) return "a match ended twice, or in the middle of a round";
      if (reason === "goal") return winner !== null && match.wins[winner] === goal ? null : "the goal was not reached";
      if (winner === null && table?.order.mayDraw && timeIsUp && match.wins[0] === match.wins[1]) return null;
      const leads = winner !== null && match.wins[winner] > match.wins[otherSeat(winner)];
      return reason !== "time" || (timeIsUp && leads) ? null : "time was not up, or the winner did not lead";
    }
    case "seated":
      if (table) return liveRound(before) ? "a seat changed hands in the middle of a round" : null;
      if (match || before.seats[event.seat]) return "a seat was taken while in use";
      return (before.queue[0] ?? event.member) === event.member ? null : "someone jumped the queue";
    case "unseated":
      if (liveRound(before)) return "a seat was emptied in the middle of a round";
      return event.reason !== "lost" || before.match?.result?.winner === otherSeat(event.seat)
        ? null
        : "the winner did not stay";
    case "said":
      return before.muted.includes(event.member) ? "someone spoke while muted" : null;
    default:
      return null;
  }
}

/** What must hold of every event that is stored. */
export function checkEvent(world: Run, event: LoggedEvent, before: RoomState, after: RoomState): void {
  const counter = counterFor(event, before);
  if (counter) world.count(counter);
  const faults = {
    "One place each": placesFault(after),
    "One anchor": clockFault(event, before, after),
    "Orderly matches": matchFault(event, before),
  };
  for (const [invariant, fault] of Object.entries(faults)) if (fault) world.violate(invariant, fault);
}
