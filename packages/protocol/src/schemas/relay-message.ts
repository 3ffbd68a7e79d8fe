import * as v from "valibot";
import type { Refusal } from "../refusal";
import type { Entry } from "../room/entry";
import type { Pong, RelayMessage, Welcome } from "../wire/messages";
import type { RefusalCode, RefusalValues } from "../wording/refusal-codes";
import { define, described, fields, flag, integer, openEnded, pairOf, relayMs, text, typed } from "./define";
import { result, seat } from "./game";
import * as room from "./room";

const member = described(text, "A guest's id");
const logged = { at: relayMs, receipt: v.optional(v.object(room.receiptFields)) };

const entry = define<Entry>("Entry")(
  v.union([
    typed("batch", { seat, actions: described(v.array(integer), "Each is 16 × its round time, plus its kind") }),
    typed("arrived", { guest: room.guest, botLevel: room.botLevel, ...logged }),
    typed("departed", { member, forGood: flag, ...logged }),
    typed("forgotten", { member, ...logged }),
    typed("renamed", { member, name: text, ...logged }),
    typed("crowdCounted", { count: integer, ...logged }),
    typed("hostChanged", { member, standsIn: v.optional(flag), ...logged }),
    typed("muted", { member, muted: flag, ...logged }),
    typed("removed", { member, ...logged }),
    typed("seated", { seat, member, quick: v.optional(flag), ...logged }),
    typed("unseated", { seat, reason: v.picklist(["left", "freed", "lost", "passedOver"]), ...logged }),
    typed("leaving", { seat, ...logged }),
    typed("controlTaken", { seat, controller: room.controller, ...logged }),
    typed("readied", { seat, ready: flag, ...logged }),
    typed("nudged", { seat, ...logged }),
    typed("queued", { member, ...logged }),
    typed("dequeued", { member, passedOver: flag, ...logged }),
    typed("roundStarted", { id: text, seed: integer, players: pairOf(room.guest), ...logged }),
    typed("roundCancelled", logged),
    typed("latenessCounted", { lateness: pairOf(room.lateness), ...logged }),
    typed("roundEnded", { result, ...logged }),
    typed("replayStored", logged),
    typed("matchEnded", { result: room.matchResult, ...logged }),
    typed("configured", { settings: room.settings, ...logged }),
    typed("clockChanged", { member, command: room.command, ...logged }),
    typed("clockProposed", { seat, command: room.command, ...logged }),
    typed("timeCalled", { inOutage: v.optional(flag), ...logged }),
    typed("resumed", { lostMs: v.nullable(v.number()), ...logged }),
    typed("tableOrdered", { order: room.tableOrder, ...logged }),
    typed("tableReached", { seat, ...logged }),
    typed("tableDecided", { result: room.tableResult, ...logged }),
    typed("said", { member, text, ...logged }),
  ]),
);

const refusal = define<Refusal>("Refusal")(
  v.object({ code: openEnded<RefusalCode>(text), message: text, values: v.optional(openEnded<RefusalValues>(fields)) }),
);

export const welcome = define<Welcome>("Welcome")(
  typed("welcome", {
    guest: room.guest,
    position: integer,
    instance: text,
    heartbeatMs: integer,
    build: text,
    keepsReceipts: v.optional(flag),
  }),
);

export const pong = define<Pong>("Pong")(
  typed("pong", {
    id: integer,
    now: relayMs,
    clock: v.nullable(v.object({ revision: integer, remainingMs: v.number(), running: flag })),
  }),
);

export const reply = typed("reply", { id: v.number(), refusal: v.nullable(refusal) });
export const refused = typed("refusal", { refusal });

export const relayMessage = define<RelayMessage>("RelayMessage")(
  v.union([
    welcome,
    pong,
    typed("entries", { first: integer, entries: v.array(entry) }),
    typed("snapshot", { room: room.roomState }),
    reply,
    refused,
  ]),
);
