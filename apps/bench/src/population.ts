import { createHash } from "node:crypto";
import { mulberry32, SEATS } from "@shadowdrop/engine";
import { appearanceAfter, listingOf, type RatedAppearance } from "../../server/src/storage/archive/ratings/appearances";
import { ratedAfter } from "../../server/src/storage/archive/ratings/rating";
import type { Database, Tables } from "../../server/src/storage/archive/schema";

const YEAR_MS = 365 * 86_400_000;
const ROUND_MS = 60_000;
const ROWS_AT_ONCE = 500;
/** Players come and go, so that most have lapsed. This share of them is active at any time. */
const ACTIVE_SHARE = 0.25;
/** Player 0 is in one round of this many, and so has a career as much longer as the population is larger. */
const REGULAR_IN_EVERY = 100;
export const ROUNDS_EACH_PLAYER = 10;

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function tokenOf(player: number): string {
  return digest(`player ${player}`).toString("base64url");
}

export function idOf(player: number): string {
  return digest(tokenOf(player)).toString("base64url", 0, 15);
}

async function insert<Table extends keyof Tables>(db: Database, table: Table, rows: Tables[Table][]): Promise<void> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db
      .insertInto(table)
      .values(rows.slice(from, from + ROWS_AT_ONCE) as never)
      .execute();
}

/** A year of rated rounds, as the server would have stored them but in bulk, and with replays of one byte. */
export async function populate(db: Database, players: number): Promise<void> {
  const random = mulberry32(players);
  const ids = Array.from({ length: players }, (_, player) => idOf(player));
  const latest = new Map<string, RatedAppearance>();
  const [count, active, since] = [players * ROUNDS_EACH_PLAYER, players * ACTIVE_SHARE, Date.now() - YEAR_MS];

  function play(index: number, appearances: RatedAppearance[]): Tables["rounds"] {
    const oldest = 1 + Math.floor(((players - active) * index) / count);
    const half = Math.floor(active / 2);
    const first = index % REGULAR_IN_EVERY === 0 ? 0 : oldest + 2 * (random() % half);
    const pair = [ids[first], ids[Math.min(oldest + 1 + 2 * (random() % half), players - 1)]] as [string, string];
    if (pair[0] === pair[1]) pair[1] = ids[0] as string;
    const id = digest(`round ${index}`).toString("hex", 0, 6);
    const ended_at = since + Math.floor((YEAR_MS * index) / count);
    const round = {
      ...{ id, room: "AAAAAA", match: id, number: 1, winner: random() % 2, reason: "topOut" },
      ...{ first_id: pair[0], first_name: "First", second_id: pair[1], second_name: "Second" },
      ...{ started_at: ended_at - ROUND_MS, ended_at, first_lateness_ms: 0, second_lateness_ms: 0, rating_step: 0 },
    };
    const rated = ratedAfter(round, [latest.get(pair[0]), latest.get(pair[1])]);
    for (const seat of SEATS) {
      const figures = { pieces: 60 + (random() % 60), rowsSent: random() % 30 };
      const row = appearanceAfter(latest.get(pair[seat]), round, pair[seat], figures, rated[seat]) as RatedAppearance;
      latest.set(pair[seat], row);
      appearances.push(row);
    }
    return { ...round, rating_step: rated[0].step };
  }

  await db.transaction().execute(async (db) => {
    await insert(
      db,
      "guests",
      ids.map((id, player) => ({ id, name: `Player ${player}` })),
    );
    for (let from = 0; from < count; from += ROWS_AT_ONCE) {
      const appearances: RatedAppearance[] = [];
      const rounds = Array.from({ length: ROWS_AT_ONCE }, (_, offset) => play(from + offset, appearances));
      await insert(db, "rounds", rounds);
      await insert(db, "appearances", appearances);
      await insert(
        db,
        "replays",
        rounds.map(({ id, ended_at }) => ({ id, ended_at, bytes: Uint8Array.of(0) })),
      );
    }
    await insert(
      db,
      "leaderboard",
      [...latest.values()].flatMap((last) => listingOf(last) ?? []),
    );
  });
}
