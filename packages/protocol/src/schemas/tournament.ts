import {
  CUTS,
  type Draft,
  type Entrant,
  FORMATS,
  type Outcome,
  SEEDINGS,
  type Table,
  type TournamentLogLine,
  type TournamentSettings,
  type TournamentState,
} from "@shadowdrop/tournament";
import * as v from "valibot";
import { define, flag, integer, pairOf, relayMs, text } from "./define";
import { botLevel, command, countdown, guest, guestFields, scoreFields, tableResultFields } from "./room";

export const two = pairOf(text);
export const place = { stage: integer, table: integer };
export const outCause = v.picklist(["withdrew", "missed", "removed"]);
const phase = v.picklist(["swiss", "roundRobin", "bracket"]);
const pairingFields = { players: v.strictTuple([text, v.nullable(text)]), match: v.optional(text) };

export const settings = define<TournamentSettings>("TournamentSettings")(
  v.object({
    name: text,
    format: v.picklist(FORMATS),
    firstTo: integer,
    stageMs: v.nullable(integer),
    stages: v.nullable(integer),
    cut: v.nullable(v.picklist(CUTS)),
    seeding: v.picklist(SEEDINGS),
    rules: v.record(text, text),
    rated: flag,
    graceMs: integer,
    breakMs: v.nullable(integer),
  }),
);

export const entrant = define<Entrant>("Entrant")(
  v.object({
    ...guestFields,
    guest: text,
    botLevel,
    rating: v.nullable(v.number()),
    isCheckedIn: flag,
    out: v.nullable(v.object({ cause: outCause, isFinal: flag })),
  }),
);

export const outcome = define<Outcome>("Outcome")(
  v.object({ ...tableResultFields, source: v.picklist(["table", "walkover", "organiser"]) }),
);

export const table = define<Table>("Table")(
  v.object({
    ...pairingFields,
    room: v.nullable(text),
    result: v.nullable(outcome),
    extraMs: v.optional(integer),
    isVoid: v.optional(flag),
    isClosing: v.optional(flag),
  }),
);

export const draftFields = { phase, field: v.array(text), swaps: v.array(two) };
export const draft = define<Draft>("Draft")(v.object({ ...draftFields, pairings: v.array(v.object(pairingFields)) }));

const told = v.object(scoreFields);
const logged = { at: relayMs, by: v.nullable(text) };

const logLine = define<TournamentLogLine>("TournamentLogLine")(
  v.union([
    v.object({
      code: v.picklist(["missed", "removed", "reinstated", "handedOver", "appointed", "dismissed"]),
      name: text,
      ...logged,
    }),
    v.object({ code: v.picklist(["configured", "cutShort", "finished", "reopened"]), ...logged }),
    v.object({ code: v.literal("stageStarted"), stage: integer, ...logged }),
    v.object({ code: v.literal("swapped"), stage: integer, names: two, ...logged }),
    v.object({ code: v.literal("clockChanged"), command, ...logged }),
    v.object({ code: v.literal("extraTime"), names: two, ms: integer, ...place, ...logged }),
    v.object({ code: v.literal("unseated"), names: two, ...place, ...logged }),
    v.object({ code: v.literal("corrected"), names: two, before: v.nullable(told), after: told, ...place, ...logged }),
  ]),
);

export const tournamentState = define<TournamentState>("TournamentState")(
  v.object({
    code: text,
    createdAt: relayMs,
    position: integer,
    settings,
    organisers: v.array(guest),
    secrets: v.nullable(v.object({ key: text, seed: integer, apart: v.array(two) })),
    entrants: v.array(entrant),
    claims: v.array(v.object({ guest: text, entrant: text })),
    field: v.array(text),
    cutFrom: v.nullable(v.array(text)),
    stages: v.array(
      v.object({
        phase,
        firstTo: integer,
        graceMs: integer,
        startedAt: relayMs,
        clock: v.nullable(countdown),
        clockRevision: integer,
        tables: v.array(table),
      }),
    ),
    draft: v.nullable(draft),
    planRevision: integer,
    settledAt: relayMs,
    isCutShort: flag,
    finishedAt: v.nullable(relayMs),
    isFiled: flag,
    log: v.array(logLine),
  }),
);
