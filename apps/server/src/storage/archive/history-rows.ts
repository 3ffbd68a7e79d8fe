import type { SelectQueryBuilder } from "kysely";
import type { Database, Tables } from "./schema";

const MATCHES_AT_ONCE = 25;
const ROUNDS_AT_ONCE = 200;
/** The rounds of matches no longer than this are fetched together. */
const SHORT_MATCH = ROUNDS_AT_ONCE / MATCHES_AT_ONCE;

type RoundRow = Tables["rounds"];
type Order = "asc" | "desc";

export interface RoomKey {
  readonly code: string;
  readonly createdAt: number;
}

export interface HistoryRange {
  readonly order?: Order;
  /** The id of the round after which to begin, in that order. */
  readonly after?: string;
}

/** A match with some of its rounds, never none. */
interface Rows {
  readonly match: Tables["matches"];
  readonly rounds: readonly RoundRow[];
}

/** A room's matches, each beside its first round, which puts them in order. */
export function matchesIn(db: Database, room: RoomKey): SelectQueryBuilder<Tables, "rounds" | "matches", object> {
  return db
    .selectFrom("rounds")
    .innerJoin("matches", "matches.id", "rounds.match")
    .where("rounds.room", "=", room.code)
    .where("rounds.number", "=", 1)
    .where("matches.room_created_at", "=", room.createdAt);
}

async function* roundsOf(db: Database, match: Rows["match"], order: Order, after?: number): AsyncGenerator<Rows> {
  const all = db.selectFrom("rounds").selectAll().where("match", "=", match.id).orderBy("number", order);
  for (let last = after; ; ) {
    const rest = last === undefined ? all : all.where("number", order === "asc" ? ">" : "<", last);
    const rounds = await rest.limit(ROUNDS_AT_ONCE).execute();
    if (rounds.length > 0) yield { match, rounds };
    if (rounds.length < ROUNDS_AT_ONCE) return;
    last = rounds.at(-1)?.number;
  }
}

/** A room's history, a bounded portion at a time. Each query starts where the last ended, so none is held open. */
export async function* historyRows(
  db: Database,
  room: RoomKey,
  { order = "asc", after }: HistoryRange,
): AsyncGenerator<Rows> {
  const all = matchesIn(db, room)
    .selectAll("matches")
    .select(["rounds.started_at", "rounds.id as first_round"])
    .orderBy("rounds.started_at", order)
    .orderBy("rounds.id", order);
  let last: { readonly started_at: number; readonly first_round: string } | undefined;
  if (after !== undefined) {
    const round = await db.selectFrom("rounds").selectAll().where("id", "=", after).executeTakeFirst();
    const match = round && (await all.where("rounds.match", "=", round.match).executeTakeFirst());
    if (!round || !match) return;
    yield* roundsOf(db, match, order, round.number);
    last = match;
  }
  do {
    const from = last;
    const rest = from
      ? all.where(({ eb, refTuple, tuple }) =>
          eb(
            refTuple("rounds.started_at", "rounds.id"),
            order === "asc" ? ">" : "<",
            tuple(from.started_at, from.first_round),
          ),
        )
      : all;
    const matches = await rest.limit(MATCHES_AT_ONCE).execute();
    const short = matches.filter(({ rounds }) => rounds <= SHORT_MATCH).map(({ id }) => id);
    const ofShort = db.selectFrom("rounds").selectAll().where("match", "in", short).orderBy("number", order);
    const fetched = short.length > 0 ? await ofShort.execute() : [];
    for (const match of matches) {
      const rounds = fetched.filter((round) => round.match === match.id);
      if (rounds.length > 0) yield { match, rounds };
      else yield* roundsOf(db, match, order);
    }
    last = matches[MATCHES_AT_ONCE - 1];
  } while (last);
}
