import {
  type ChallengeLink,
  compareMarks,
  type LinkAnswer,
  type LinkRun,
  type RunMode,
  runStart,
} from "@shadowdrop/protocol";
import { nameOf, WITHHELD_NAMES } from "../names";
import type { Database, Tables } from "../schema";
import { CHALLENGE_LIMITS } from "./limits";
import { newId, runRow, type VerifiedRun } from "./runs";

type ShownRun = Pick<Tables["runs"], "id" | "player" | "mode" | "seed" | "mark" | "ended_at"> & {
  readonly tries: number;
  readonly name: string | null;
  readonly reason: Tables["withheld"]["reason"] | null;
};

export function outcomeOf(mode: RunMode, mark: number, makersMark: number): LinkAnswer["outcome"] {
  const order = compareMarks(mode, mark, makersMark);
  if (order === 0) return "drawn";
  return order < 0 ? "won" : "lost";
}

function linkRunOf({ id, player, name, reason, mark }: ShownRun, viewer: string | null): LinkRun {
  if (reason && player !== viewer) return { player: null, name: WITHHELD_NAMES.hidden, mark, run: id };
  return { player, name: nameOf(player, name), mark, run: id };
}

/** Challenge links and their answers. A link has the id of its maker's run. */
export class Links {
  constructor(private readonly db: Database) {}

  /** Resolves to the link's id, which is the same if the player has made one of this run before. */
  async make(player: string, run: VerifiedRun, dateMs: number): Promise<string> {
    const { digest } = run;
    const own = this.db.selectFrom("challenges").select("id").where("player", "=", player);
    const id = await this.db.transaction().execute(async (db) => {
      const id = newId();
      await db
        .insertInto("challenges")
        .values({ id, player, digest, used_at: dateMs })
        .onConflict((conflict) => conflict.columns(["player", "digest"]).doUpdateSet({ used_at: dateMs }))
        .execute();
      const [stored] = (await db.executeQuery(own.where("digest", "=", digest))).rows;
      if (stored?.id === id)
        await db
          .insertInto("runs")
          .values(runRow(id, player, run, dateMs))
          .execute();
      return stored?.id ?? id;
    });
    const { links } = CHALLENGE_LIMITS;
    const others = own.where("id", "!=", id).orderBy("used_at", "desc");
    for (const surplus of await others
      .offset(links - 1)
      .limit(links)
      .execute())
      await this.delete(surplus.id);
    return id;
  }

  /** Null if there is none, or its maker is deleted. */
  async find(id: string, viewer: string | null): Promise<ChallengeLink | null> {
    const runs = (await this.shownRuns(id)).filter(({ reason }) => reason !== "deleted");
    const made = runs.find((run) => run.id === id);
    if (!made) return null;
    const { mode, seed } = made;
    const answers = runs
      .filter((run) => run !== made)
      .sort((a, b) => compareMarks(mode, a.mark, b.mark) || a.ended_at - b.ended_at)
      .map((run) => ({
        ...linkRunOf(run, viewer),
        outcome: outcomeOf(mode, run.mark, made.mark),
        tries: run.tries,
      }));
    return { id, mode, seed, start: runStart(mode, seed), maker: linkRunOf(made, viewer), answers, viewer };
  }

  /** Keeps the player's best. Sending their latest run again changes nothing. */
  answer(link: string, player: string, run: VerifiedRun, dateMs: number): Promise<"taken" | "full" | "gone"> {
    return this.db.transaction().execute(async (db) => {
      // First, as it makes the link's other answers, and its deletion, wait.
      const touch = db.updateTable("challenges").set({ used_at: dateMs }).where("id", "=", link);
      if (!(await touch.executeTakeFirst()).numUpdatedRows) return "gone";
      const all = await db
        .selectFrom("answers")
        .innerJoin("runs", "runs.id", "answers.run")
        .selectAll("answers")
        .select(["mark", "digest"])
        .where("link", "=", link)
        .execute();
      const held = all.find((answer) => answer.player === player);
      if (!held && all.length >= CHALLENGE_LIMITS.answers) return "full";
      if (held?.last_digest === run.digest || held?.digest === run.digest) return "taken";

      const stands = held && compareMarks(run.mode, held.mark, run.mark) <= 0;
      const latest = { run: stands ? held.run : newId(), tries: (held?.tries ?? 0) + 1, last_digest: run.digest };
      if (!stands)
        await db
          .insertInto("runs")
          .values(runRow(latest.run, player, run, dateMs))
          .execute();
      if (!stands && held) await db.deleteFrom("runs").where("id", "=", held.run).execute();
      await db
        .insertInto("answers")
        .values({ id: `${link}:${player}`, link, player, ...latest })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(latest))
        .execute();
      return "taken";
    });
  }

  /** With its answers and all their replays. */
  delete(id: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db.deleteFrom("challenges").where("id", "=", id).execute();
      await db.deleteFrom("runs").where("id", "=", id).execute();
      const answered = db.selectFrom("answers").select("run").where("link", "=", id);
      await db.deleteFrom("runs").where("id", "in", answered).execute();
      await db.deleteFrom("answers").where("link", "=", id).execute();
    });
  }

  /** The maker's and the answers'. */
  private shownRuns(link: string): Promise<ShownRun[]> {
    const made = this.db
      .selectFrom("challenges")
      .select((eb) => ["id as run", eb.lit(1).$castTo<number>().as("tries")]);
    const answered = this.db.selectFrom("answers").select(["run", "tries"]).where("link", "=", link);
    return this.db
      .selectFrom(made.where("id", "=", link).unionAll(answered).as("part"))
      .innerJoin("runs", "runs.id", "part.run")
      .leftJoin("guests", "guests.id", "runs.player")
      .leftJoin("withheld", "withheld.id", "runs.player")
      .select(["runs.id", "player", "mode", "seed", "mark", "ended_at", "name", "reason", "tries"])
      .execute();
  }
}
