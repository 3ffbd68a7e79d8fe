import { RESULT_REASONS } from "@shadowdrop/engine";
import * as v from "valibot";
import { date, described, guest, integer, pairOf, text } from "./schemas";

const rating = v.object({
  value: v.number(),
  deviation: described(v.number(), "As of now: it grows with absence"),
  provisional: v.boolean(),
  rounds: described(integer, "The rated ones"),
});

const ratingChange = v.object({ value: v.number(), change: v.number(), provisional: v.boolean() });

export const player = v.object({ ...guest.entries, rating: v.nullable(rating) });

export const players = v.object({ players: v.array(player) });

export const roundRatings = v.object({ ratings: v.nullable(pairOf(ratingChange)) });

const round = v.object({
  id: described(text, "Also the id of its replay"),
  opponent: v.object({ id: v.nullable(text), name: text }),
  outcome: v.picklist(["won", "lost", "drawn"]),
  reason: v.picklist(RESULT_REASONS),
  startedAt: date,
  endedAt: date,
  rating: v.nullable(ratingChange),
  hasReplay: v.boolean(),
});

export const roundsPage = v.object({ rounds: v.array(round), earlier: v.nullable(text) });

const chart = v.array(
  v.object({
    at: date,
    rounds: described(integer, "Since the point before. The rates are their means"),
    rating: v.nullable(integer),
    piecesPerSecond: v.number(),
    rowsSentPerMinute: v.number(),
  }),
);

export const profile = v.object({
  player,
  isOwn: v.boolean(),
  record: v.nullable(v.object({ won: integer, lost: integer, drawn: integer })),
  opponents: v.optional(described(integer, "Met in rated rounds, counted up to five. Only the player gets it")),
  charts: v.object({ rated: chart, unrated: chart }),
  recent: roundsPage,
  tournaments: v.array(v.object({ code: text, name: text, rank: integer, entrants: integer, endedAt: date })),
});

export const leaderboard = v.object({ players: v.array(v.object({ ...guest.entries, rating })) });
