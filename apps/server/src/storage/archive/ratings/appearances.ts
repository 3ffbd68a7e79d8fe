import { type Pair, SEATS } from "@shadowdrop/engine";
import type { RoundFigures } from "@shadowdrop/relay";
import { isBotId } from "../names";
import type { Database, Tables } from "../schema";
import { listedUntil, playerIdsOf, type Rated, ratedAfter } from "./rating";

export type Appearance = Tables["appearances"];
export type RatedAppearance = Appearance & Rated;

const NO_RATING = { value: null, deviation: null, volatility: null, change: null, opponents: null, step: null };

/** Another transaction has stored a round of the same player since this one read their last. */
export class Overtaken extends Error {}

export function appearanceId(round: string, player: string): string {
  return `${round}:${player}`;
}

export function lastAppearance(db: Database, player: string, isRated: boolean): Promise<Appearance | undefined> {
  return db
    .selectFrom("appearances")
    .selectAll()
    .where("player", "=", player)
    .where("rated", "=", Number(isRated))
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
}

export async function lastRated(db: Database, player: string): Promise<RatedAppearance | undefined> {
  return (await lastAppearance(db, player, true)) as RatedAppearance | undefined;
}

export function appearanceAfter(
  last: Appearance | undefined,
  round: Tables["rounds"],
  player: string,
  { pieces, rowsSent }: RoundFigures,
  rated: Rated | undefined,
): Appearance {
  return {
    id: appearanceId(round.id, player),
    round: round.id,
    player,
    rated: Number(rated !== undefined),
    number: (last?.number ?? 0) + 1,
    ended_at: round.ended_at,
    played_ms: (last?.played_ms ?? 0) + Math.max(0, round.ended_at - round.started_at),
    pieces: (last?.pieces ?? 0) + pieces,
    rows_sent: (last?.rows_sent ?? 0) + rowsSent,
    ...(rated ?? NO_RATING),
  };
}

export function listingOf(last: RatedAppearance): Tables["leaderboard"] | null {
  const until = listedUntil(last);
  return until === null ? null : { id: last.player, appearance: last.id, value: last.value, listed_until: until };
}

async function relist(db: Database, last: RatedAppearance): Promise<void> {
  await db.deleteFrom("leaderboard").where("id", "=", last.player).execute();
  const listing = listingOf(last);
  if (listing) await db.insertInto("leaderboard").values(listing).execute();
}

/**
 * Adds a round that is being stored to its players' careers, and rates it if asked. It takes no lock: a player has only
 * one appearance of each number, so of two transactions that build on the same one, the later is `Overtaken`.
 */
export async function addAppearances(
  db: Database,
  round: Tables["rounds"],
  figures: Pair<RoundFigures>,
  isRated: boolean,
): Promise<void> {
  const players = playerIdsOf(round);
  const last = [await lastAppearance(db, players[0], isRated), await lastAppearance(db, players[1], isRated)] as const;
  const rated = isRated ? ratedAfter(round, last as Pair<Rated | undefined>) : undefined;
  const rows = SEATS.map((seat) => appearanceAfter(last[seat], round, players[seat], figures[seat], rated?.[seat]))
    .filter(({ player }) => !isBotId(player))
    // Always in one order, so that two transactions cannot each wait for the other.
    .sort((a, b) => (a.player < b.player ? -1 : 1));
  for (const row of rows) {
    const insert = db
      .insertInto("appearances")
      .values(row)
      .onConflict((conflict) => conflict.columns(["player", "rated", "number"]).doNothing());
    if (!(await insert.executeTakeFirst()).numInsertedOrUpdatedRows) throw new Overtaken();
    if (rated) await relist(db, row as RatedAppearance);
  }
  if (rated) await db.updateTable("rounds").set({ rating_step: rated[0].step }).where("id", "=", round.id).execute();
}
