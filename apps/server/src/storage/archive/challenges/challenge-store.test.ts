import { encodeBinary } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { describeDatabases } from "../../../testing/archives";
import { setLimits } from "../../../testing/limits";
import { scratchSqlite } from "../../../testing/sqlite";
import { Archive } from "../archive";
import { CHALLENGE_LIMITS } from "./limits";
import { addDays, spanOf } from "./spans";

const [ANN, BEN] = ["ann", "ben"].map((name) => name.padEnd(20, "0"));
const WEDNESDAY = "2031-03-05";
const NEXT_WEEK = "2031-03-12";
const FAR_AHEAD = Date.parse("2040-01-01");

const bytes = encodeBinary({ seed: 1, rules: {}, players: [{ name: "", actions: [] }] });
const runOf = (mode, mark, digest) => ({ mode, seed: 1, mark, digest, inputs: digest, rhythm: [], bytes });

/** Resolves to the run's id. */
async function enter({ challenges }, player, board, day, timeMs) {
  const attempt = await challenges.attempts.begin(player, board, day, () => 0);
  await challenges.entries.enter(attempt, runOf(board, timeMs, attempt.id), Date.parse(day));
  return attempt.id;
}

describeDatabases("challenges", (fresh) => {
  const open = async () => new Archive(await (await fresh())());
  const kept = (archive, ids) => Promise.all(ids.map(async (id) => (await archive.replay(id)) !== null));

  it("keep a replay past the retention for as long as an entry or a link holds it", async () => {
    const archive = await open();
    const { challenges } = archive;
    const runs = [
      await enter(archive, ANN, "daily", WEDNESDAY, 9000),
      await enter(archive, ANN, "daily", WEDNESDAY, 8000),
      await enter(archive, ANN, "dig", WEDNESDAY, 7000),
      await enter(archive, ANN, "dig", NEXT_WEEK, 7500),
      await challenges.links.make(ANN, runOf("dig", 6000, "linked"), Date.parse(WEDNESDAY)),
    ];
    await archive.expireReplays(Date.parse(WEDNESDAY));
    expect(await kept(archive, runs)).toEqual([true, true, true, true, true]);
    await archive.expireReplays(FAR_AHEAD);
    expect(await kept(archive, runs)).toEqual([false, true, true, true, true]);

    await challenges.links.answer(runs[4], BEN, runOf("dig", 5000, "answered"), Date.parse(NEXT_WEEK));
    await challenges.expireLinks(Date.parse(NEXT_WEEK));
    await challenges.expireWeeks(Date.parse(NEXT_WEEK));
    await archive.expireReplays(FAR_AHEAD);
    expect(await kept(archive, runs)).toEqual([false, true, true, true, true]);
    await challenges.expireLinks(FAR_AHEAD);
    await challenges.expireWeeks(FAR_AHEAD);
    await archive.expireReplays(FAR_AHEAD);
    expect(await kept(archive, runs)).toEqual([false, true, true, false, false]);
    expect((await challenges.ownRuns(BEN).next()).done).toBe(true);
  });

  it("keep only a player's latest open attempts, and those only until they expire", async () => {
    setLimits(CHALLENGE_LIMITS, { openAttempts: 2 });
    const { challenges } = await open();
    const begun = [await challenges.attempts.begin(BEN, "dig", WEDNESDAY, () => 0)];
    for (const at of [1, 2, 3]) begun.push(await challenges.attempts.begin(ANN, "dig", WEDNESDAY, () => at));
    const left = () => Promise.all(begun.map(async ({ id }) => (await challenges.attempts.find(id)) !== null));
    expect(await left()).toEqual([true, false, true, true]);
    await challenges.expireAttempts(3);
    expect(await left()).toEqual([false, false, false, true]);
  });

  it("put a week's entry in the place of one that is removed from all time", async () => {
    const archive = await open();
    const best = await enter(archive, ANN, "sprint", WEDNESDAY, 100);
    const weekly = await enter(archive, ANN, "sprint", NEXT_WEEK, 60_000);
    const { entries, standings } = archive.challenges;
    const allTime = async () => (await standings.of(spanOf("sprint", NEXT_WEEK), null)).entries;
    await entries.remove(best);
    expect(await allTime()).toMatchObject([{ run: weekly, tries: 2 }]);
    await entries.remove(weekly);
    expect([await allTime(), await kept(archive, [best, weekly])]).toEqual([[], [false, false]]);
  });

  it("count a long streak as far as its first gap", async () => {
    const archive = await open();
    for (let back = 0; back < 105; back++)
      if (back !== 102) await enter(archive, ANN, "daily", addDays(WEDNESDAY, -back), 5000);
    const streakOn = (days) => archive.challenges.standings.streak(ANN, addDays(WEDNESDAY, days));
    expect([await streakOn(0), await streakOn(1), await streakOn(2)]).toEqual([102, 102, 0]);
  });
});

it("no query of a board scans or sorts the entries", async () => {
  const { db, sqlite } = await scratchSqlite()();
  await enter(new Archive(db), ANN, "daily", WEDNESDAY, 5000);
  const plans = [];
  const transformQuery = ({ node, queryId }) => {
    const { sql, parameters } = db.getExecutor().compileQuery(node, queryId);
    const steps = sqlite.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...parameters);
    if (sql.includes('"entries"')) plans.push(...steps.map(({ detail }) => detail));
    return node;
  };
  const watched = db.withPlugin({ transformQuery, transformResult: async ({ result }) => result });
  const { standings } = new Archive(watched).challenges;
  await standings.of(spanOf("daily", WEDNESDAY), ANN);
  await standings.daysBefore(NEXT_WEEK, ANN);
  await standings.streak(ANN, WEDNESDAY);
  expect(plans).toContainEqual(expect.stringContaining("COVERING INDEX entries_by_board"));
  expect(plans.filter((step) => /SCAN entries|TEMP B-TREE/.test(step))).toEqual([]);
});
