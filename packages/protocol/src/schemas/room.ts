import type { Countdown, CountdownCommand, RelayTime } from "@shadowdrop/clock";
import * as v from "valibot";
import { clockCommand } from "../room/request";
import type * as Room from "../room/state";
import type { TableOrder, TableResult } from "../room/table";
import type { LogCode, LogValues } from "../wording/log-codes";
import { define, described, fields, flag, integer, openEnded, pairOf, relayMs, text } from "./define";
import { attack, board, result, ruleFields, rules, seat, start } from "./game";

export const guestFields = { id: text, name: text };
export const guest = define<Room.Guest>("Guest")(v.object(guestFields));
export const botLevel = described(v.nullable(integer), "Null for a person");
export const controller = define<Room.Controller>("Controller")(v.object({ tab: text, page: text }));
export const lateness = define<Room.Lateness>("Lateness")(v.object({ late: flag, spentMs: v.number() }));
export const receiptFields = { member: text, page: text, id: integer };
export const command = define<CountdownCommand>("CountdownCommand")(clockCommand);

export const countdown = define<Countdown<RelayTime>>("Countdown")(
  v.object({ remainingMs: v.number(), running: flag, at: relayMs }),
);

export const settings = define<Room.RoomSettings>("RoomSettings")(
  v.object({
    ...ruleFields,
    firstTo: v.nullable(integer),
    handicap: pairOf(integer),
    timed: flag,
    lengthMs: v.optional(integer),
    public: flag,
    winnerStays: flag,
    rated: v.optional(flag),
  }),
);

export const matchResultFields = {
  winner: v.nullable(seat),
  reason: v.picklist(["goal", "time", "left", "ended"]),
  cause: v.optional(v.picklist(["forfeit", "idle"])),
};
export const matchResult = define<Room.MatchResult>("MatchResult")(v.object(matchResultFields));

export const logLine = define<Room.LogLine>("LogLine")(
  v.object({
    id: integer,
    at: relayMs,
    kind: v.picklist(["chat", "people", "result", "clock", "settings"]),
    name: v.nullable(text),
    text,
    code: v.optional(openEnded<LogCode>(text)),
    values: v.optional(openEnded<LogValues[LogCode]>(fields)),
    replay: v.optional(text),
  }),
);

export const tablePlaceFields = { tournament: v.object({ code: text, name: text }), stage: integer, number: integer };

export const tableOrder = define<TableOrder>("TableOrder")(
  v.object({
    id: text,
    room: text,
    ...tablePlaceFields,
    revision: integer,
    players: pairOf(v.object({ ...guestFields, botLevel })),
    organisers: v.optional(v.array(text)),
    rules,
    firstTo: integer,
    rated: flag,
    mayDraw: flag,
    graceMs: integer,
    clock: v.nullable(countdown),
    isClosed: flag,
  }),
);

export const scoreFields = {
  score: pairOf(integer),
  draws: integer,
  winner: v.nullable(v.union([seat, v.literal("neither")])),
};
export const tableResultFields = { ...scoreFields, absent: pairOf(flag), rounds: v.array(text) };
export const tableResult = define<TableResult>("TableResult")(v.object(tableResultFields));

const occupant = define<Room.Occupant>("Occupant")(
  v.object({
    member: text,
    ready: flag,
    leaving: flag,
    controller: v.nullable(controller),
    epoch: integer,
    nudgedAt: v.nullable(relayMs),
    quick: v.optional(flag),
  }),
);

const round = define<Room.RoomRound>("RoomRound")(
  v.object({
    id: text,
    number: integer,
    players: pairOf(guest),
    seed: integer,
    starts: pairOf(start),
    startsAt: relayMs,
    play: v.object({ boards: pairOf(board), incoming: pairOf(v.array(attack)) }),
    lateness: pairOf(lateness),
    result: v.nullable(result),
    replayStored: flag,
    rated: v.optional(flag),
  }),
);

const match = define<Room.Match>("Match")(
  v.object({
    id: text,
    players: pairOf(guest),
    wins: pairOf(integer),
    rounds: integer,
    result: v.nullable(matchResult),
    deputies: v.optional(v.array(v.object({ member: text, seat }))),
  }),
);

const tableClock = define<Room.TableClock>("TableClock")(
  v.object({
    countdown: v.nullable(countdown),
    revision: integer,
    calledAt: v.nullable(relayMs),
    setMs: v.optional(integer),
    breakSince: v.optional(relayMs),
    proposal: v.optional(v.object({ seat, command, at: relayMs })),
  }),
);

const wait = define<Room.Wait>("Wait")(
  v.object({
    since: pairOf(relayMs),
    queuedAt: relayMs,
    readyAt: pairOf(relayMs),
    awayMs: pairOf(v.number()),
    countedAt: relayMs,
    graceMs: v.optional(v.number()),
    readyAtZero: v.optional(pairOf(flag)),
  }),
);

const standing = define<Room.Standing>("Standing")(
  v.object({ ...guestFields, matchesWon: integer, matchesLost: integer, roundsWon: integer, roundsLost: integer }),
);

export const roomState = define<Room.RoomState>("RoomState")(
  v.object({
    code: text,
    createdAt: relayMs,
    position: integer,
    host: v.nullable(text),
    awayHost: v.optional(text),
    members: v.array(v.object({ ...guestFields, absentSince: v.nullable(relayMs), botLevel })),
    former: v.optional(v.array(guest)),
    crowd: integer,
    muted: v.array(text),
    removed: v.array(text),
    settings,
    seats: pairOf(v.nullable(occupant)),
    queue: v.array(text),
    waitingSince: relayMs,
    wait: v.optional(wait),
    roundsStarted: integer,
    round: v.nullable(round),
    match: v.nullable(match),
    standings: v.array(standing),
    clock: tableClock,
    log: v.array(logLine),
    receipts: v.optional(
      v.object({ kept: v.array(v.object({ ...receiptFields, position: integer })), after: integer }),
    ),
    table: v.optional(
      v.object({ order: tableOrder, came: pairOf(flag), rounds: v.array(text), result: v.nullable(tableResult) }),
    ),
  }),
);
