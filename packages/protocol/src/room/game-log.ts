import { type CountdownCommand, formatCountdown, relayTime, remainingAt } from "@shadowdrop/clock";
import { otherSeat, type Result } from "@shadowdrop/engine";
import { LIMITS } from "../limits";
import type { LoggedEvent } from "./entry";
import { memberOf, playerAt } from "./queries";
import type { Deciders } from "./request";
import type { LogLine, Match, MatchResult, RoomState } from "./state";

type Line = Pick<LogLine, "kind" | "name" | "text">;

const UNSEATED = {
  left: "left their seat",
  freed: "had their seat freed",
  lost: "made way for the next player",
  passedOver: "was passed over",
} as const;
const ROUND_ENDINGS = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
};
const MATCH_ENDINGS = { goal: "", time: " on time", left: " after a seat was left", ended: "" };

function roundLine({ players, rounds }: Match, { winner, reason }: Result): Line {
  const number = rounds + 1;
  if (winner === null) return { kind: "result", name: null, text: `Round ${number} was drawn${ROUND_ENDINGS[reason]}` };
  return { kind: "result", name: players[winner].name, text: `won round ${number}${ROUND_ENDINGS[reason]}` };
}

function matchLine({ players, wins }: Match, { winner, reason }: MatchResult): Line {
  if (winner === null) return { kind: "result", name: null, text: `The match was drawn ${wins[0]}–${wins[1]}` };
  const text = `took the match ${wins[winner]}–${wins[otherSeat(winner)]}${MATCH_ENDINGS[reason]}`;
  return { kind: "result", name: players[winner].name, text };
}

function clockText(room: RoomState, command: CountdownCommand, at: number): string {
  if (command.type === "set") return `set the clock to ${formatCountdown(command.ms)}`;
  const reading = formatCountdown(remainingAt(room.clock.countdown, relayTime(at)));
  return `${command.type === "start" ? "started" : "paused"} the clock at ${reading}`;
}

/** `room` is as it was before the event. */
function lineFor(room: RoomState, event: LoggedEvent): Line | null {
  const about = (kind: Line["kind"], member: string | null, text: string): Line => ({
    kind,
    name: memberOf(room, member)?.name ?? null,
    text,
  });
  switch (event.type) {
    case "arrived":
      return memberOf(room, event.guest.id)
        ? null
        : { kind: "people", name: event.guest.name, text: "joined the room" };
    case "forgotten":
      return about("people", event.member, "left the room");
    case "renamed":
      return { kind: "people", name: event.name, text: `is the new name of ${memberOf(room, event.member)?.name}` };
    case "hostChanged":
      return about("people", event.member, "is now the host");
    case "muted":
      return about("people", event.member, event.muted ? "was muted by the host" : "may chat again");
    case "removed":
      return about("people", event.member, "was removed by the host");
    case "seated":
      return about("people", event.member, "took a seat");
    case "unseated":
      return about("people", playerAt(room, event.seat)?.id ?? null, UNSEATED[event.reason]);
    case "queued":
      return about("people", event.member, "joined the queue");
    case "dequeued":
      return about("people", event.member, event.passedOver ? UNSEATED.passedOver : "left the queue");
    case "roundEnded":
      return room.match && roundLine(room.match, event.result);
    case "matchEnded":
      return room.match && matchLine(room.match, event.result);
    case "configured":
      return about("settings", room.host, "changed the room's settings");
    case "clockChanged":
      return about("clock", event.member, clockText(room, event.command, event.at));
    case "timeCalled":
      return about("clock", room.host, "calls: Time on the Round!");
    case "said":
      return about("chat", event.member, event.text);
    default:
      return null;
  }
}

export function reduceGameLog(room: RoomState, event: LoggedEvent): RoomState {
  const line = lineFor(room, event);
  if (!line) return room;
  return { ...room, log: [...room.log.slice(1 - LIMITS.logLines), { id: room.position, at: event.at, ...line }] };
}

export const chatDeciders: Deciders<"say"> = {
  say: ({ room, member }, { text }) => (room.muted.includes(member) ? "muted" : [{ type: "said", member, text }]),
};
