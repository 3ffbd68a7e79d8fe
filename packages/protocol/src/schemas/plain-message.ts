import * as v from "valibot";
import type { PlainBoard, PlainMessage, PlainSeat } from "../wire/plain";
import { define, described, flag, integer, pairOf, relayMs, roundMs, text, typed } from "./define";
import { pictures, pieceKind, result, resultFields, seat } from "./game";
import { pong, refused, reply, welcome } from "./relay-message";
import * as room from "./room";

const cell = described(pairOf(integer), "x from 0 at the left, and y from 0 at the floor");
const ownSeat = described(v.nullable(seat), "The seat that this client controls");
const players = pairOf(room.guest);

const plainBoard = define<PlainBoard>("PlainBoard")(
  v.object({
    rows: pictures,
    piece: v.nullable(v.object({ kind: pieceKind, cells: v.pipe(v.array(cell), v.length(4)) })),
    hold: v.nullable(pieceKind),
    next: v.array(pieceKind),
    owed: described(integer, "How many attacks wait for a receive"),
    lastActionId: described(integer, "The prevActionId of its next batch"),
    locksAt: v.nullable(roundMs),
    holdUsed: flag,
    waiting: described(integer, "How many received rows have yet to rise"),
    level: integer,
    lines: integer,
    score: integer,
    pieces: integer,
    toppedOutAt: v.nullable(roundMs),
  }),
);

const plainSeat = define<PlainSeat>("PlainSeat")(
  v.object({
    ...room.guestFields,
    botLevel: room.botLevel,
    present: flag,
    ready: flag,
    wins: integer,
    lateness: room.lateness,
  }),
);

export const plainMessage = define<PlainMessage>("PlainMessage")(
  v.union([
    typed("boards", {
      round: integer,
      startsAt: relayMs,
      now: relayMs,
      seat: ownSeat,
      boards: pairOf(plainBoard),
      result: v.nullable(result),
    }),
    typed("seats", { seat: ownSeat, seats: pairOf(v.nullable(plainSeat)) }),
    typed("clock", { now: relayMs, remainingMs: v.number(), running: flag }),
    typed("log", { lines: v.array(room.logLine) }),
    typed("result", { round: integer, ...resultFields, players, latenessMs: pairOf(v.number()), replay: text }),
    typed("matchResult", { ...room.matchResultFields, players, wins: pairOf(integer) }),
    typed("room", {
      code: text,
      host: v.nullable(room.guest),
      settings: room.settings,
      spectators: integer,
      queue: v.array(room.guest),
      round: v.nullable(integer),
      table: v.nullable(v.object({ ...room.tablePlaceFields, result: v.nullable(room.tableResult) })),
    }),
    welcome,
    pong,
    reply,
    refused,
  ]),
);
