import type { Result } from "@shadowdrop/engine";
import type { PlayerRound, PlayerRoundsPage, Profile } from "@shadowdrop/protocol";
import { sql } from "kysely";
import { isBotId, nameOf, WITHHELD_NAMES } from "../names";
import { appearanceId } from "../ratings/appearances";
import { changeOf } from "../ratings/rating";
import type { Database, Tables } from "../schema";

export const ROUNDS_ON_A_PAGE = 20;

export const SEAT_COLUMNS = [
  { id: "first_id", name: "first_name" },
  { id: "second_id", name: "second_name" },
] as const;

type RoundRow = Tables["rounds"];

function outcomeOf(winner: number | null, seat: number): PlayerRound["outcome"] {
  if (winner === null) return "drawn";
  return winner === seat ? "won" : "lost";
}

/** A player's rounds, rated or not, newest first: up to `limit` of those before the round `before`. */
export async function allRounds(db: Database, player: string, limit: number, before?: string): Promise<RoundRow[]> {
  const rounds = db.selectFrom("rounds").selectAll();
  const from = before === undefined ? null : await rounds.where("id", "=", before).executeTakeFirst();
  if (from === undefined) return [];
  const rest = from
    ? rounds
        .where("ended_at", "<=", from.ended_at)
        .where((eb) => eb.or([eb("ended_at", "<", from.ended_at), eb("id", "<", from.id)]))
    : rounds;
  const newest = rest.orderBy("ended_at", "desc").orderBy("id", "desc").limit(limit);
  const [first, second] = [newest.where("first_id", "=", player), newest.where("second_id", "=", player)];
  return db
    .selectFrom(first.as("first"))
    .selectAll()
    .unionAll(db.selectFrom(second.as("second")).selectAll())
    .orderBy("ended_at", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
}

function ratedRounds(db: Database, player: string, limit: number, before?: string): Promise<{ id: string }[]> {
  const rated = db.selectFrom("appearances").where("player", "=", player).where("rated", "=", 1);
  const from = before && rated.select("number").where("id", "=", appearanceId(before, player));
  const rest = from ? rated.where("number", "<", from) : rated;
  return rest.select("round as id").orderBy("number", "desc").limit(limit).execute();
}

/** In the order of `ids`, with each opponent as they are called now. */
export async function roundsAsSeen(db: Database, player: string, ids: readonly string[]): Promise<PlayerRound[]> {
  if (ids.length === 0) return [];
  const opponent = sql<string>`case when first_id = ${player} then second_id else first_id end`;
  const rows = await db
    .selectFrom("rounds")
    .leftJoin("guests", (join) => join.on("guests.id", "=", opponent))
    .leftJoin("withheld", (join) => join.on("withheld.id", "=", opponent))
    .leftJoin("appearances", (join) => join.on("appearances.id", "=", sql`rounds.id || ${appearanceId("", player)}`))
    .leftJoin("replays", "replays.id", "rounds.id")
    .selectAll("rounds")
    .select(["guests.name", "withheld.reason as withheld", "value", "change", "deviation", "replays.id as replay"])
    .where("rounds.id", "in", ids)
    .execute();
  rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return rows.map(({ value, change, deviation, withheld, ...row }) => {
    const seat = row.first_id === player ? 0 : 1;
    const other = SEAT_COLUMNS[seat === 0 ? 1 : 0];
    const id = row[other.id];
    const unlinked = withheld ? WITHHELD_NAMES[withheld] : isBotId(id) && row[other.name];
    return {
      id: row.id,
      opponent: unlinked ? { id: null, name: unlinked } : { id, name: nameOf(id, row.name) },
      outcome: outcomeOf(row.winner, seat),
      reason: row.reason as Result["reason"],
      startedAt: row.started_at,
      endedAt: row.ended_at,
      rating: value === null || change === null || deviation === null ? null : changeOf({ value, change, deviation }),
      hasReplay: row.replay !== null,
    };
  });
}

export async function roundsPage(
  db: Database,
  player: string,
  { isOwn, before }: { readonly isOwn: boolean; readonly before?: string },
): Promise<PlayerRoundsPage> {
  const found = await (isOwn ? allRounds : ratedRounds)(db, player, ROUNDS_ON_A_PAGE + 1, before);
  const ids = found.slice(0, ROUNDS_ON_A_PAGE).map(({ id }) => id);
  const earlier = found.length > ids.length ? (ids.at(-1) as string) : null;
  return { rounds: await roundsAsSeen(db, player, ids), earlier };
}

export async function recordAgainst(db: Database, player: string, opponent: string): Promise<Profile["record"]> {
  const tally = db
    .selectFrom("rounds")
    .select(({ fn }) => ["first_id", "winner", fn.countAll<number>().as("count")])
    .groupBy(["first_id", "winner"]);
  const counts = await tally
    .where((eb) => eb.and({ first_id: player, second_id: opponent }))
    .unionAll(tally.where((eb) => eb.and({ first_id: opponent, second_id: player })))
    .execute();
  if (counts.length === 0) return null;
  const record = { won: 0, lost: 0, drawn: 0 };
  for (const { first_id, winner, count } of counts) record[outcomeOf(winner, first_id === player ? 0 : 1)] += count;
  return record;
}
