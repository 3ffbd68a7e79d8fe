import { setImmediate as nextTurn } from "node:timers/promises";
import { type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import type { Guest } from "@shadowdrop/protocol";
import { decodeReplay, encodeBinary } from "@shadowdrop/replay";
import { WITHHELD_NAMES } from "../names";
import type { Database } from "../schema";
import { SEAT_COLUMNS } from "./player-rounds";

const ROWS_AT_ONCE = 100;
/** By then, whatever was being stored as the player was deleted has been. */
const SETTLED_AFTER_MS = 60_000;
const DELETED = WITHHELD_NAMES.deleted;

/** A replay with no name for a deleted player in any of those seats. */
export function withoutNames(bytes: Uint8Array, seats: readonly Seat[]): Uint8Array {
  const decoded = seats.length > 0 ? decodeReplay(bytes) : null;
  if (!decoded?.ok) return bytes;
  const { replay } = decoded;
  const players = replay.players.map((each, seat) =>
    seats.includes(seat as Seat) ? { ...each, name: DELETED } : each,
  );
  return encodeBinary({ ...replay, players });
}

/** Deletes players. Their rounds stay for their opponents' sake, with an id that no longer leads to anyone. */
export class Erasure {
  constructor(private readonly db: Database) {}

  /** For a round or a match that ends after one of its players was deleted. */
  async screen(players: Pair<Guest>): Promise<{ readonly players: Pair<Guest>; readonly deleted: Seat[] }> {
    const rows = await this.db
      .selectFrom("withheld")
      .select("id")
      .where("id", "in", [players[0].id, players[1].id])
      .where("reason", "=", "deleted")
      .execute();
    const deleted = SEATS.filter((seat) => rows.some(({ id }) => id === players[seat].id));
    const shown = (seat: Seat): Guest => (deleted.includes(seat) ? { ...players[seat], name: DELETED } : players[seat]);
    return { players: [shown(0), shown(1)], deleted };
  }

  /** From here on nobody is shown the player, and `resume` finishes the work if this process does not. */
  async begin(id: string, dateMs: number): Promise<void> {
    const mark = { reason: "deleted", erasing_since: dateMs } as const;
    await this.db
      .insertInto("withheld")
      .values({ id, ...mark })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(mark))
      .execute();
  }

  /** Safe to repeat. It goes a round at a time, with play in between. */
  async erase(id: string): Promise<void> {
    const { db } = this;
    await db.deleteFrom("guests").where("id", "=", id).execute();
    await db.deleteFrom("leaderboard").where("id", "=", id).execute();
    await db.deleteFrom("places").where("player", "=", id).execute();
    for (const seat of SEATS) await this.eraseInSeat(id, seat);
    // The rated ones follow from the results that stay, and a round that is still in play needs the last.
    const unrated = db.selectFrom("appearances").select("id").where("player", "=", id).where("rated", "=", 0);
    const some = db.deleteFrom("appearances").where("id", "in", unrated.limit(ROWS_AT_ONCE));
    while ((await some.executeTakeFirst()).numDeletedRows > 0) await nextTurn();
  }

  /** Goes over each recent deletion once more. `alongside` erases what is kept elsewhere. */
  async resume(dateMs: number, alongside: (id: string) => Promise<void>): Promise<void> {
    const { db } = this;
    const open = await db.selectFrom("withheld").selectAll().where("erasing_since", "is not", null).execute();
    for (const { id, erasing_since } of open) {
      await alongside(id);
      await this.erase(id);
      if (Math.abs(dateMs - (erasing_since as number)) < SETTLED_AFTER_MS) continue;
      await db.updateTable("withheld").set({ erasing_since: null }).where("id", "=", id).execute();
    }
  }

  private async eraseInSeat(id: string, seat: Seat): Promise<void> {
    const { db } = this;
    const column = SEAT_COLUMNS[seat];
    const named = db
      .selectFrom("rounds")
      .select(["id", "match", "ended_at", `${column.name} as name`])
      .where(column.id, "=", id)
      .orderBy("ended_at")
      .orderBy("id")
      .limit(ROWS_AT_ONCE);
    for (let rounds = await named.execute(); rounds.length > 0; ) {
      for (const round of rounds) if (round.name !== DELETED) await this.eraseInRound(round, seat);
      const last = rounds.at(-1) as (typeof rounds)[number];
      await nextTurn();
      rounds = await named
        .where("ended_at", ">=", last.ended_at)
        .where((eb) => eb.or([eb("ended_at", ">", last.ended_at), eb("id", ">", last.id)]))
        .execute();
    }
  }

  private async eraseInRound(
    { id, match }: { readonly id: string; readonly match: string },
    seat: Seat,
  ): Promise<void> {
    const { name } = SEAT_COLUMNS[seat];
    await this.db.transaction().execute(async (db) => {
      // First, as it makes the erasure of the other player wait before it reads the replay.
      await db.updateTable("rounds").set(name, DELETED).where("id", "=", id).execute();
      await db.updateTable("matches").set(name, DELETED).where("id", "=", match).execute();
      const replay = await db.selectFrom("replays").select("bytes").where("id", "=", id).executeTakeFirst();
      const bytes = replay && withoutNames(replay.bytes, [seat]);
      if (bytes) await db.updateTable("replays").set({ bytes }).where("id", "=", id).execute();
    });
  }
}
