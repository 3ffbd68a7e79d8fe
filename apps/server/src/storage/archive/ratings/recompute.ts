import { isDeepStrictEqual } from "node:util";
import { SEATS } from "@shadowdrop/engine";
import type { Database, Tables } from "../schema";
import { type Appearance, appearanceAfter, appearanceId, listingOf, type RatedAppearance } from "./appearances";
import { playerIdsOf, ratedAfter } from "./rating";

const ROUNDS_AT_ONCE = 500;
/** For an appearance that has gone missing: a round's row does not hold its figures. */
const UNKNOWN_FIGURES = { pieces: 0, rowsSent: 0 };

export interface Recomputed {
  readonly rounds: number;
  readonly players: number;
  /** Those with any rating that was stored otherwise. */
  readonly wrongPlayers: number;
}

/** In an order that has each player's rounds as they were rated. */
async function* ratedRounds(db: Database): AsyncGenerator<Tables["rounds"][]> {
  for (let [step, id] = [0, ""]; ; ) {
    const rounds = await db
      .selectFrom("rounds")
      .selectAll()
      .where("rating_step", "is not", null)
      .where(({ eb, refTuple, tuple }) => eb(refTuple("rating_step", "id"), ">", tuple(step, id)))
      .orderBy("rating_step")
      .orderBy("id")
      .limit(ROUNDS_AT_ONCE)
      .execute();
    const last = rounds.at(-1);
    if (!last) return;
    yield rounds;
    [step, id] = [last.rating_step as number, last.id];
  }
}

async function appearancesIn(db: Database, rounds: readonly Tables["rounds"][]): Promise<Map<string, Appearance>> {
  const ids = rounds.flatMap((round) => playerIdsOf(round).map((player) => appearanceId(round.id, player)));
  const rows = await db.selectFrom("appearances").selectAll().where("id", "in", ids).execute();
  return new Map(rows.map((row) => [row.id, { ...row }]));
}

async function replace(db: Database, row: Appearance): Promise<void> {
  const { id, player, rated, number } = row;
  await db
    .deleteFrom("appearances")
    .where((eb) => eb.or([eb("id", "=", id), eb.and({ player, rated, number })]))
    .execute();
  await db.insertInto("appearances").values(row).execute();
}

async function relistAll(db: Database, players: Iterable<RatedAppearance>): Promise<void> {
  await db.deleteFrom("leaderboard").execute();
  for (const last of players) {
    const listing = listingOf(last);
    if (listing) await db.insertInto("leaderboard").values(listing).execute();
  }
}

/**
 * Rates every rated round afresh, and compares. With `mend` it also writes what differs. The caller gives it one
 * moment of the database: a transaction, which must keep new rounds out if it mends.
 */
export async function recompute(db: Database, { mend }: { readonly mend: boolean }): Promise<Recomputed> {
  const latest = new Map<string, RatedAppearance>();
  const wrong = new Set<string>();
  let count = 0;
  for await (const rounds of ratedRounds(db)) {
    const stored = await appearancesIn(db, rounds);
    for (const round of rounds) {
      const players = playerIdsOf(round);
      const rated = ratedAfter(round, [latest.get(players[0]), latest.get(players[1])]);
      for (const seat of SEATS) {
        const player = players[seat];
        const found = stored.get(appearanceId(round.id, player));
        const rest = found ?? appearanceAfter(latest.get(player), round, player, UNKNOWN_FIGURES, rated[seat]);
        const right = { ...rest, ...rated[seat] };
        latest.set(player, right);
        if (isDeepStrictEqual(found, right)) continue;
        wrong.add(player);
        if (mend) await replace(db, right);
      }
    }
    count += rounds.length;
  }
  if (mend) await relistAll(db, latest.values());
  return { rounds: count, players: latest.size, wrongPlayers: wrong.size };
}
