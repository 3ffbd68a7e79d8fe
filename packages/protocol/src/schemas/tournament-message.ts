import type { TournamentEntry } from "@shadowdrop/tournament";
import * as v from "valibot";
import type { TableReport } from "../room/table";
import type { StageReports, TournamentMessage } from "../tournament/messages";
import { define, flag, integer, openEnded, pairOf, relayMs, text, typed } from "./define";
import { pong, refused, welcome } from "./relay-message";
import { command, guest } from "./room";
import {
  draft,
  draftFields,
  entrant,
  outCause,
  outcome,
  place,
  settings,
  table,
  tournamentState,
  two,
} from "./tournament";

const logged = { at: relayMs, by: v.optional(text) };

const entry = define<TournamentEntry>("TournamentEntry")(
  v.union([
    typed("joined", { entrant, ...logged }),
    typed("renamed", { entrant: text, name: text, ...logged }),
    typed("checkedIn", { entrant: text, ...logged }),
    typed("droppedOut", { entrant: text, cause: outCause, ...logged }),
    typed("rejoined", { entrant: text, ...logged }),
    typed("forgotten", { entrant: text, ...logged }),
    typed("claimed", { guest: text, entrant: text, ...logged }),
    typed("claimRefused", { guest: text, ...logged }),
    typed("handedOver", { entrant: text, guest: text, ...logged }),
    typed("seeded", { entrant: text, place: integer, ...logged }),
    typed("appointed", { organiser: guest, ...logged }),
    typed("dismissed", { organiser: guest, ...logged }),
    typed("keyChanged", { key: text, ...logged }),
    typed("configured", { settings, ...logged }),
    typed("keptApart", { players: two, apart: flag, ...logged }),
    typed("paired", { draft, ...logged }),
    typed("swapped", { draft, ...logged }),
    typed("stageStarted", { draft: v.object(draftFields), tables: v.array(table), ...logged }),
    typed("clockChanged", { command, ...logged }),
    typed("extraTimeSet", { ms: integer, ...place, ...logged }),
    typed("tableMoved", { room: text, ...place, ...logged }),
    typed("resultHeard", { result: outcome, ...place, ...logged }),
    typed("corrected", { result: outcome, ...place, ...logged }),
    typed("unseated", { ...place, ...logged }),
    typed("tableClosed", { ...place, ...logged }),
    typed("cutShort", logged),
    typed("finished", logged),
    typed("reopened", logged),
    typed("filed", logged),
    typed("withheld", logged),
  ]),
);

const report = define<TableReport>("TableReport")(
  v.object({
    score: pairOf(integer),
    present: pairOf(flag),
    came: pairOf(flag),
    late: pairOf(flag),
    inRound: flag,
    isOver: flag,
    forfeitsAt: v.nullable(relayMs),
  }),
);

const reports = define<StageReports>("StageReports")(
  // JSON writes the tables' numbers as strings.
  v.object({ stage: integer, tables: openEnded<StageReports["tables"]>(v.record(text, report)) }),
);

export const tournamentMessage = define<TournamentMessage>("TournamentMessage")(
  v.union([
    typed("tournament", { tournament: tournamentState, reports }),
    typed("news", { first: integer, entries: v.array(entry), reports }),
    welcome,
    pong,
    refused,
  ]),
);
