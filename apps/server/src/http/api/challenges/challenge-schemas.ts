import { CHALLENGE_BOARDS, CHALLENGE_PERIODS, RUN_MODES } from "@shadowdrop/protocol";
import * as v from "valibot";
import { date, described, integer, opaque, text } from "../schemas";

const day = described(text, "YYYY-MM-DD, in UTC");
const guestId = described(text, "A guest's id");
const run = described(text, "The id of its replay");
const start = opaque("The position to begin from, as a replay's player has it");
const period = v.picklist(CHALLENGE_PERIODS);

export const boardParams = v.object({ board: v.picklist(CHALLENGE_BOARDS) });
export const boardQuery = v.object({
  day: v.optional(described(text, "For the daily challenge: YYYY-MM-DD in UTC. Left out, today")),
  period: v.optional(described(period, "For Dig and the sprint. Left out, all time")),
});
export const idParams = v.object({ id: text });

export const attempt = v.object({ id: text, seed: integer, start, day: v.optional(day), tries: integer });

export const attemptResult = v.object({
  timeMs: integer,
  rank: described(integer, "Of the player's best, for the day or for all time"),
  weekRank: v.optional(integer),
  isBest: v.boolean(),
  bestMs: integer,
  tries: integer,
  run: v.nullable(described(text, "The id of its replay. A run that bettered no entry has none")),
});

const entry = v.object({ player: guestId, name: text, timeMs: integer, rank: integer, tries: integer, run });

export const board = v.object({
  board: boardParams.entries.board,
  entries: v.array(entry),
  players: described(integer, "How many have an entry"),
  own: v.object({ tries: integer, entry: v.nullable(entry), above: v.nullable(entry) }),
  endsAt: v.nullable(date),
  period: v.optional(period),
  day: v.optional(day),
  today: v.optional(day),
  streak: v.optional(integer),
  days: v.optional(v.array(v.object({ day, winner: entry, ownMs: v.nullable(integer) }))),
});

const mark = described(integer, "A score in a marathon, and otherwise milliseconds");
const outcome = described(v.picklist(["won", "lost", "drawn"]), "Against the link's maker");
const linkRun = v.object({ player: v.nullable(guestId), name: text, mark, run });

export const link = v.object({
  id: text,
  mode: v.picklist(RUN_MODES),
  seed: integer,
  start,
  maker: linkRun,
  answers: v.array(v.object({ ...linkRun.entries, outcome, tries: integer })),
  viewer: v.nullable(guestId),
});

export const linkAnswerResult = v.object({ mark, outcome, link });
