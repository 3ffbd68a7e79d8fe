import { describeCluster } from "@shadowdrop/testing/services";
import { expect, onTestFinished, test, vi } from "vitest";
import { Calendar } from "../storage/archive/calendar";
import { RedisConnection } from "../storage/redis/redis";
import { recordsOf, roomWithResult } from "../testing/rounds";
import { serve } from "../testing/server";
import { scratchSqlite } from "../testing/sqlite";
import { cutoffOf, DAY_MS } from "./retention";

/** `run 3` is three days of running; `jump -7` moves the calendar, as being off does. Relay time never goes back. */
function readingsOf(story) {
  const readings = [{ relayMs: 0, dateMs: 0 }];
  const step = (ms) => {
    const { relayMs, dateMs } = readings.at(-1);
    readings.push({ relayMs: relayMs + Math.max(1, ms), dateMs: dateMs + ms });
  };
  for (const [verb, days] of story.split(", ").map((part) => part.split(" "))) {
    if (verb === "jump") step(days * DAY_MS);
    else for (let quarter = 0; quarter < days * 4; quarter++) step(DAY_MS / 4);
  }
  return readings;
}

const nights = (count, apart) =>
  Array(count)
    .fill(`run 0.25, jump ${apart - 0.25}`)
    .join(", ");

test.each([
  ["running", "run 29", null],
  ["running", "run 45", 15],
  ["a year ahead", "run 29, jump 365", null],
  ["a year ahead and left so", "run 9, jump 365, run 20", null],
  ["a year ahead and left so", "run 9, jump 365, run 25", 4],
  ["a year ahead and put right", "run 20, jump 365, run 1, jump -365, run 8", null],
  ["a year ahead and put right", "run 20, jump 365, run 1, jump -365, run 14", 4],
  ["two months ahead and put right", "run 10, jump 60, run 4, jump -60, run 15", null],
  ["ahead twice", "run 10, jump 60, jump 365, run 4", null],
  ["two months behind and put right", "run 10, jump -60, run 1, jump 60, run 15", null],
  ["at 1970 and put right", "run 10, jump -20000, run 1, jump 20000, run 15", null],
  ["off for six weeks", "run 1, jump 42, run 4", null],
  ["off for six weeks", "run 1, jump 42, run 5", 1],
  ["weekly club nights", nights(8, 7), 14.25],
  ["monthly club nights", nights(3, 28), 0.25],
  ["club nights after a jump that was put right", `run 1, jump 365, jump -365, ${nights(8, 7)}`, 15.25],
])("with 30 days' retention and the server %s (%s), what goes is from before day %s", (_, story, day) => {
  const cutoff = cutoffOf(readingsOf(story), 30 * DAY_MS);
  expect(cutoff && cutoff.dateMs / DAY_MS).toBe(day);
});

test("hourly readings are thinned, but not the latest, nor those on either side of a jump", async () => {
  const calendar = new Calendar((await scratchSqlite()()).db);
  const hours = [...Array(15).keys(), 100, 101, 102, 15, 16];
  let readings = [];
  for (const [relayMs, hour] of hours.entries()) readings = await calendar.note({ relayMs, dateMs: hour * 3_600_000 });
  expect(readings.map(({ dateMs }) => dateMs / 3_600_000)).toEqual([0, 6, 12, 14, 100, 102, 15, 16]);
});

const [KEPT, GONE] = [200, 404];

/** `setDay` puts the calendar that the storage goes by at so many days from today. */
function keepsRetention(setUp) {
  async function played() {
    const { env, setDay } = await setUp();
    const first = await serve(env);
    const round = await roomWithResult(first.origin);
    const { own } = await recordsOf(first.origin, round);
    for (const player of [round.ann, round.ben]) player.close();
    await first.close();
    const startOn = async (day, REPLAY_RETENTION_DAYS = "30") => {
      await setDay(day);
      const { origin, close } = await serve({ ...env, DATA_DIR: first.dataDir, REPLAY_RETENTION_DAYS });
      const paths = [`replays/${round.replayId}`, `rooms/${round.code}`];
      const statuses = await Promise.all(paths.map(async (path) => (await fetch(`${origin}/api/${path}`)).status));
      expect((await recordsOf(origin, round)).own).toEqual(own);
      await close();
      return statuses;
    };
    await startOn(0);
    return startOn;
  }

  test("a start a year ahead deletes nothing, then or after the calendar is put right", async () => {
    const startOn = await played();
    for (const day of [365, 372, 1, 8]) expect(await startOn(day), `day ${day}`).toEqual([KEPT, KEPT]);
  });

  test("a server that is really off for weeks deletes rooms and replays on a later night, and keeps results", async () => {
    const startOn = await played();
    expect(await startOn(42)).toEqual([KEPT, KEPT]);
    expect(await startOn(49, "0")).toEqual([KEPT, GONE]);
    expect(await startOn(49, "60")).toEqual([KEPT, GONE]);
    expect(await startOn(49)).toEqual([GONE, GONE]);
  });
}

keepsRetention(async () => {
  const trueNow = Date.now;
  onTestFinished(() => vi.restoreAllMocks());
  return { env: {}, setDay: (day) => vi.spyOn(Date, "now").mockImplementation(() => trueNow() + day * DAY_MS) };
});

describeCluster("by Redis's clock", (fresh) => {
  keepsRetention(async () => {
    const { env } = await fresh();
    let days = 0;
    // Redis cannot be given another clock, so the scripts that read it add the days.
    const { run } = RedisConnection.prototype;
    onTestFinished(() => vi.restoreAllMocks());
    vi.spyOn(RedisConnection.prototype, "run").mockImplementation(function ({ name, lua }, ...rest) {
      const moved = lua.replace('redis.call("TIME")', `$& time[1] = time[1] + ${days * 86_400}`);
      return run.call(this, { name: `${name}_${days}`, lua: moved }, ...rest);
    });
    return {
      env,
      setDay: (day) => {
        days = day;
      },
    };
  });
});
