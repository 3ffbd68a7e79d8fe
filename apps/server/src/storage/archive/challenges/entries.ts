import type { AttemptResult } from "@shadowdrop/protocol";
import { nameOf } from "../names";
import type { Database, Tables } from "../schema";
import { releaseRuns, runRow, type VerifiedRun } from "./runs";
import { ALL_TIME, type BoardSpan, endOf, entryId, spansOf } from "./spans";
import { type Mark, rankOf } from "./standings";

type EntryRow = Tables["entries"];

const NO_MARK = { time_ms: null, entered_at: null, run: null };

export interface RemovedEntry {
  readonly name: string;
  readonly timeMs: number;
  readonly from: readonly BoardSpan[];
}

/** Adds to a player's tries in each ranking, and gives their rows, which stay locked until the transaction ends. */
export async function countTries(
  db: Database,
  spans: readonly BoardSpan[],
  player: string,
  added: number,
): Promise<EntryRow[]> {
  const rows: EntryRow[] = [];
  for (const span of spans) {
    const id = entryId(span, player);
    const expires_at = span.board === "daily" ? null : endOf(span);
    await db
      .insertInto("entries")
      .values({ id, player, ...span, tries: 1, ...NO_MARK, expires_at })
      .onConflict((conflict) => conflict.column("id").doUpdateSet((eb) => ({ tries: eb("entries.tries", "+", added) })))
      .execute();
    rows.push(await db.selectFrom("entries").selectAll().where("id", "=", id).executeTakeFirstOrThrow());
  }
  return rows;
}

/** Resolves to the better of the two marks, and its rank. */
async function keepBetter(db: Database, held: EntryRow, offered: Mark): Promise<Mark & { readonly rank: number }> {
  const isBetter = held.time_ms === null || offered.time_ms < held.time_ms;
  if (isBetter) await db.updateTable("entries").set(offered).where("id", "=", held.id).execute();
  const best = isBetter ? offered : (held as Mark);
  return { ...best, rank: await rankOf(db, held, best) };
}

/** Each player's best proved run in each ranking. */
export class Entries {
  constructor(private readonly db: Database) {}

  /**
   * Closes the attempt, and stores the run with its result and the entries that it betters, together or not at all.
   * It does nothing if the attempt has a run already, or if these very actions were proved before.
   */
  enter({ id, player, board, day }: Tables["attempts"], run: VerifiedRun, dateMs: number): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      const insert = db
        .insertInto("runs")
        .values({ ...runRow(id, player, run, dateMs), result: "", bytes: null })
        .onConflict((conflict) => conflict.doNothing());
      if (!(await insert.executeTakeFirst()).numInsertedOrUpdatedRows) return;

      const held = await countTries(db, spansOf(board, day), player, 0);
      const [heldMain, heldWeek] = held as [EntryRow, EntryRow?];
      const offered = { time_ms: run.mark, entered_at: dateMs, run: id };
      const main = await keepBetter(db, heldMain, offered);
      const week = heldWeek && (await keepBetter(db, heldWeek, offered));
      const isKept = main.run === id || week?.run === id;
      const result: AttemptResult = {
        timeMs: run.mark,
        rank: main.rank,
        weekRank: week?.rank,
        isBest: main.run === id,
        bestMs: main.time_ms,
        tries: heldMain.tries,
        run: isKept ? id : null,
      };
      const outcome = { result: JSON.stringify(result), bytes: isKept ? run.bytes : null };
      await db.updateTable("runs").set(outcome).where("id", "=", id).execute();
      await releaseRuns(db, [id, ...held.map((entry) => entry.run)]);
      await db.deleteFrom("attempts").where("id", "=", id).execute();
    });
  }

  /** Takes a run off every ranking, and deletes its replay. Its fingerprint stays, so it cannot be entered again. */
  remove(run: string): Promise<RemovedEntry | null> {
    return this.db.transaction().execute(async (db) => {
      const held = await db.selectFrom("entries").selectAll().where("run", "=", run).orderBy("span", "desc").execute();
      const [first] = held;
      if (!first) return null;
      for (const { id } of held)
        await db.updateTable("entries").set(NO_MARK).where("id", "=", id).where("run", "=", run).execute();
      await db.updateTable("runs").set({ bytes: null }).where("id", "=", run).execute();
      await releaseRuns(db, [run]);
      if (first.span === ALL_TIME) await this.promoteWeekly(db, first);
      const guest = await db.selectFrom("guests").select("name").where("id", "=", first.player).executeTakeFirst();
      return { name: nameOf(first.player, guest?.name), timeMs: first.time_ms as number, from: held };
    });
  }

  /** Nobody may stand in a week's ranking and be missing from that of all time. */
  private async promoteWeekly(db: Database, { id, player, board }: EntryRow): Promise<void> {
    const best = await db
      .selectFrom("entries")
      .select(["time_ms", "entered_at", "run"])
      .where("player", "=", player)
      .where("board", "=", board)
      .where("run", "is not", null)
      .orderBy("time_ms")
      .executeTakeFirst();
    if (best) await db.updateTable("entries").set(best).where("id", "=", id).execute();
  }
}
