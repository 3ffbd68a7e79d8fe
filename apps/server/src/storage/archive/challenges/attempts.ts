import { randomInt } from "node:crypto";
import type { ChallengeBoardId } from "@shadowdrop/protocol";
import type { Database, Tables } from "../schema";
import { countTries } from "./entries";
import { CHALLENGE_LIMITS } from "./limits";
import { newId } from "./runs";
import { spansOf } from "./spans";

export type OpenAttempt = Tables["attempts"];

/** Attempts that have yet to take a run. */
export class Attempts {
  constructor(private readonly db: Database) {}

  /** Counts a try. `now` gives the relay's time, which is read as late as it can be. */
  async begin(
    player: string,
    board: ChallengeBoardId,
    day: string,
    now: () => number,
  ): Promise<OpenAttempt & { readonly tries: number }> {
    const seed = board === "daily" ? await this.dailySeed(day) : randomInt(2 ** 32);
    return this.db.transaction().execute(async (db) => {
      const [main] = await countTries(db, spansOf(board, day), player, 1);
      const own = db.selectFrom("attempts").select("id").where("player", "=", player).orderBy("began_at", "desc");
      const { openAttempts } = CHALLENGE_LIMITS;
      await db
        .deleteFrom("attempts")
        .where("id", "in", own.offset(openAttempts - 1).limit(openAttempts))
        .execute();
      const attempt = { id: newId(), player, board, day, seed, began_at: Math.floor(now()) };
      await db.insertInto("attempts").values(attempt).execute();
      return { ...attempt, tries: main?.tries ?? 1 };
    });
  }

  async find(id: string): Promise<OpenAttempt | null> {
    return (await this.db.selectFrom("attempts").selectAll().where("id", "=", id).executeTakeFirst()) ?? null;
  }

  /** Drawn at the day's first attempt, so that before it there is nothing to predict or to leak. */
  private async dailySeed(day: string): Promise<number> {
    const stored = await this.db.selectFrom("daily_seeds").select("seed").where("id", "=", day).executeTakeFirst();
    if (stored) return stored.seed;
    await this.db
      .insertInto("daily_seeds")
      .values({ id: day, seed: randomInt(2 ** 32) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.dailySeed(day);
  }
}
