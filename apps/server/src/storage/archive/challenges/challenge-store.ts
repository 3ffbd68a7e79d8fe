import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../schema";
import { Attempts } from "./attempts";
import { Entries } from "./entries";
import { Links } from "./links";
import { Runs, releaseRuns } from "./runs";
import { Standings } from "./standings";

const ROWS_AT_ONCE = 100;

interface OwnRun {
  readonly id: string;
  readonly mode: string;
  readonly mark: number;
  readonly endedAt: number;
}

/** All that is kept of challenges, and how it ends. Whatever may be long goes in parts, with play in between. */
export class ChallengeStore {
  readonly attempts: Attempts;
  readonly runs: Runs;
  readonly entries: Entries;
  readonly standings: Standings;
  readonly links: Links;

  constructor(private readonly db: Database) {
    this.attempts = new Attempts(db);
    this.runs = new Runs(db);
    this.entries = new Entries(db);
    this.standings = new Standings(db);
    this.links = new Links(db);
  }

  /** For a player's download, with `ownRuns`. */
  async ownData(player: string): Promise<Record<"attempts" | "entries" | "links" | "answers", object[]>> {
    const { db } = this;
    const attempts = db.selectFrom("attempts").select(["id", "board", "day", "seed"]);
    const entries = db.selectFrom("entries").select(["board", "span", "tries", "time_ms as timeMs", "run"]);
    const links = db.selectFrom("challenges").select(["id", "used_at as usedAt"]);
    const answers = db.selectFrom("answers").select(["link", "tries", "run"]);
    return {
      attempts: await attempts.where("player", "=", player).execute(),
      entries: await entries.where("player", "=", player).orderBy("board").orderBy("span").execute(),
      links: await links.where("player", "=", player).execute(),
      answers: await answers.where("player", "=", player).execute(),
    };
  }

  async *ownRuns(player: string): AsyncGenerator<OwnRun> {
    const own = this.db
      .selectFrom("runs")
      .select(["id", "mode", "mark", "ended_at as endedAt"])
      .where("player", "=", player)
      .orderBy("id")
      .limit(ROWS_AT_ONCE);
    for (let after: string | undefined = ""; after !== undefined; ) {
      const runs: OwnRun[] = await own.where("id", ">", after).execute();
      yield* runs;
      after = runs.at(-1)?.id;
    }
  }

  /** Safe to repeat. The player's links go whole, with others' answers to them. */
  async erase(player: string): Promise<void> {
    await this.deleteLinks("player", "=", player);
    for (const table of ["attempts", "entries", "answers", "runs"] as const)
      await this.deleteRows(table, "player", "=", player);
  }

  /** `beganBefore` is a relay time. */
  expireAttempts(beganBefore: number): Promise<void> {
    return this.deleteRows("attempts", "began_at", "<", Math.floor(beganBefore));
  }

  /** Only the present week is ever shown. */
  async expireWeeks(endedBefore: number): Promise<void> {
    const expireSome = async (db: Database): Promise<number> => {
      const ended = db.selectFrom("entries").select(["id", "run"]).where("expires_at", "<", endedBefore);
      // In one order, so that two nodes that sweep together take turns.
      const entries = await ended.orderBy("expires_at").orderBy("id").limit(ROWS_AT_ONCE).execute();
      for (const { id, run } of entries) {
        await db.deleteFrom("entries").where("id", "=", id).execute();
        await releaseRuns(db, [run]);
      }
      return entries.length;
    };
    while ((await this.db.transaction().execute(expireSome)) === ROWS_AT_ONCE);
  }

  /** Only those that no entry or link holds. */
  expireRuns(endedBefore: number): Promise<void> {
    return this.deleteRows("runs", "released_at", "<", endedBefore);
  }

  expireLinks(usedBefore: number): Promise<void> {
    return this.deleteLinks("used_at", "<", usedBefore);
  }

  private async deleteLinks(column: "player" | "used_at", is: "=" | "<", value: string | number): Promise<void> {
    const some = this.db.selectFrom("challenges").select("id").where(column, is, value).limit(ROWS_AT_ONCE);
    for (let links = await some.execute(); links.length > 0; links = await some.execute())
      for (const { id } of links) await this.links.delete(id);
  }

  private async deleteRows(
    table: "attempts" | "entries" | "answers" | "runs",
    column: "player" | "began_at" | "released_at",
    is: "=" | "<",
    value: string | number,
  ): Promise<void> {
    const ids = this.db.selectFrom(table).select("id").where(column, is, value).limit(ROWS_AT_ONCE);
    const some = this.db.deleteFrom(table).where("id", "in", ids);
    while ((await some.executeTakeFirst()).numDeletedRows > 0) await nextTurn();
  }
}
