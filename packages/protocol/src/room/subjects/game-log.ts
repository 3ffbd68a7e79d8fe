import { type CountdownCommand, relayTime, remainingAt } from "@shadowdrop/clock";
import { otherSeat, type Result } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import { isKnownLine, withSubject, wordLine } from "../../wording/english";
import type { CodedLine } from "../../wording/log-codes";
import { plainText, type TextPart } from "../../wording/parts";
import type { LoggedEvent } from "../entry";
import { knownGuest, memberOf, playerAt } from "../queries";
import type { Deciders } from "../request";
import type { LogLine, Match, MatchResult, RoomState } from "../state";
import { endingOf } from "./match";
import { THE_ROOM } from "./table-clock";

type UnstampedLogLine = Omit<LogLine, "id" | "at">;

const UNSEATED = { left: "seatLeft", freed: "seatFreed", lost: "seatLost", passedOver: "passedOver" } as const;
const CLOCK_CODES = {
  person: { set: "clockSet", start: "clockStarted", pause: "clockPaused" },
  room: { set: "matchClockSet", start: "matchClockStarted", pause: "matchClockPaused" },
  proposal: { set: "clockSetProposed", start: "clockStartProposed", pause: "clockPauseProposed" },
} as const;

function systemLine(kind: LogLine["kind"], name: string | null, coded: CodedLine): UnstampedLogLine {
  return { kind, name, text: plainText(wordLine(coded.code, coded.values, null)), ...coded };
}

function roundLine({ players, rounds }: Match, { winner, reason }: Result): UnstampedLogLine {
  const values = { round: rounds + 1, reason };
  if (winner === null) return systemLine("result", null, { code: "roundDrawn", values });
  return systemLine("result", players[winner].name, { code: "roundWon", values });
}

function matchLine({ players, wins }: Match, result: MatchResult): UnstampedLogLine {
  const { winner, reason } = result;
  const ending = endingOf({ wins, result });
  if (winner === null)
    return systemLine("result", null, { code: ending === "void" ? "matchVoid" : "matchDrawn", values: { wins } });
  const { name } = players[winner];
  if (ending === "forfeit")
    return systemLine("result", name, { code: "matchForfeited", values: { loser: players[otherSeat(winner)].name } });
  const values = { won: wins[winner], lost: wins[otherSeat(winner)] };
  return systemLine(
    "result",
    name,
    ending === "idle" ? { code: "matchStood", values } : { code: "matchWon", values: { ...values, reason } },
  );
}

function clockChange(
  room: RoomState,
  codes: keyof typeof CLOCK_CODES,
  command: CountdownCommand,
  at: number,
): CodedLine {
  const ms = command.type === "set" ? command.ms : remainingAt(room.clock.countdown, relayTime(at));
  return { code: CLOCK_CODES[codes][command.type], values: { ms } };
}

/** `room` is as it was before the event. */
function lineFor(room: RoomState, event: LoggedEvent): UnstampedLogLine | null {
  const nameOf = (member: string | null): string | null => knownGuest(room, member)?.name ?? null;
  switch (event.type) {
    case "arrived":
      return memberOf(room, event.guest.id) ? null : systemLine("people", event.guest.name, { code: "joined" });
    case "forgotten":
      return systemLine("people", nameOf(event.member), { code: "left" });
    case "renamed":
      return systemLine("people", event.name, { code: "renamed", values: { formerName: nameOf(event.member) ?? "" } });
    case "hostChanged":
      return systemLine("people", nameOf(event.member), { code: event.standsIn ? "becameStandIn" : "becameHost" });
    case "muted":
      return systemLine("people", nameOf(event.member), { code: event.muted ? "muted" : "unmuted" });
    case "removed":
      return systemLine("people", nameOf(event.member), { code: "removed" });
    case "seated":
      return systemLine("people", nameOf(event.member), { code: "seatTaken" });
    case "unseated":
      return systemLine("people", playerAt(room, event.seat)?.name ?? null, { code: UNSEATED[event.reason] });
    case "queued":
      return systemLine("people", nameOf(event.member), { code: "queueJoined" });
    case "dequeued":
      return systemLine("people", nameOf(event.member), { code: event.passedOver ? "passedOver" : "queueLeft" });
    case "roundEnded":
      return room.match && { ...roundLine(room.match, event.result), replay: room.round?.id };
    case "matchEnded":
      return room.match && matchLine(room.match, event.result);
    case "configured":
      return systemLine("settings", nameOf(room.host), { code: "settingsChanged" });
    case "clockChanged":
      // At a table, setting the clock is only a step in following the tournament's.
      if (room.table && event.command.type !== "start") return null;
      return systemLine(
        "clock",
        nameOf(event.member),
        clockChange(room, event.member === THE_ROOM ? "room" : "person", event.command, event.at),
      );
    case "clockProposed":
      return systemLine(
        "clock",
        playerAt(room, event.seat)?.name ?? null,
        clockChange(room, "proposal", event.command, event.at),
      );
    case "timeCalled":
      return systemLine("clock", room.table?.order.tournament.name ?? nameOf(room.host), { code: "timeCalled" });
    case "said":
      return { kind: "chat", name: nameOf(event.member), text: event.text };
    default:
      return null;
  }
}

/**
 * A whole line, subject included, with each player's name as a part of its own. It is worded from its code and values,
 * or is its `name` and `text` if it has no code that this version knows.
 */
export function logLineParts({ code, values, name, text }: LogLine): TextPart[] {
  return isKnownLine(code) ? wordLine(code, values, name) : withSubject(name, [text]);
}

export function reduceGameLog(room: RoomState, event: LoggedEvent): RoomState {
  const line = lineFor(room, event);
  if (!line) return room;
  return { ...room, log: [...room.log.slice(1 - LIMITS.logLines), { id: room.position, at: event.at, ...line }] };
}

export const chatDeciders: Deciders<"say"> = {
  say: ({ room, member }, { text }) => (room.muted.includes(member) ? "muted" : [{ type: "said", member, text }]),
};
