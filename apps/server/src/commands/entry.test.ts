import { join } from "node:path";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster } from "@shadowdrop/testing/services";
import { expect, it, onTestFinished, vi } from "vitest";
import { moveIntoCluster } from "../cluster/move";
import { readSettings } from "../settings/settings";
import { backUp, restore } from "../storage/sqlite/sqlite-backup";
import { describeBackends } from "../testing/backends";
import { ChallengeDriver, playRun } from "../testing/runs";
import { serve } from "../testing/server";

describeBackends("the operator's command", (fresh) => {
  it("removes an entry beside a running server, for good", async () => {
    const env = await fresh();
    const server = await serve(env);
    const driver = new ChallengeDriver(server);
    const [ann, ben] = await driver.guests("Ann", "Ben");
    const { run, attempt, replay } = await driver.enter("daily", ann, 4000);
    await driver.enter("daily", ben, 5000);
    const remove = async (which) => {
      const { status, stdout, stderr } = await launch(["entry", "remove", which], env).exited;
      return `${status} ${stdout}${stderr}`.trim();
    };

    expect(await remove(` ${server.origin}/replay/${run}?t=3 `)).toBe(
      "0 Removed Ann's 4.000 s from the daily challenge of 2031-03-05.",
    );
    expect(await remove(run)).toMatch(/^1 shadowdrop: There is no entry/);
    await driver.finish(attempt, ann, replay);
    expect(await driver.finish(await driver.begin("daily", ann), ann, replay)).toBe("copiedRun");
    expect((await driver.board("daily")).entries).toMatchObject([{ name: "Ben", rank: 1 }]);
    expect(await driver.call(`replays/${run}`)).toBe("unknownReplay");
  });
});

describeCluster("challenges", (services) => {
  it("come through a backup and a move, with the day's seed and an attempt in play", async () => {
    const single = await serve();
    const before = new ChallengeDriver(single);
    const [ann, ben] = await before.guests("Ann", "Ben");
    const { replay, run } = await before.enter("daily", ann, 4000);
    const { id } = await before.send("challenge-links", ann, replay);
    const attempt = await before.begin("daily", ben);
    const bens = playRun("daily", attempt.seed, { hand: ben.hand });
    await before.send(`challenge-links/${id}/answers`, ben, bens);
    const paths = ["challenges/daily", `challenge-links/${id}`, `replays/${run}?form=text`];
    const shown = (driver) => Promise.all(paths.map((path) => driver.call(path, ann)));
    const was = await shown(before);
    expect(was).toMatchObject([{ players: 1 }, { answers: [{ name: "Ben" }] }, { mode: "daily" }]);

    const { env } = await services();
    const DATA_DIR = scratchFolder();
    restore(DATA_DIR, backUp(single.dataDir, join(scratchFolder(), "backup.sqlite")));
    await moveIntoCluster(readSettings({ ...env, DATA_DIR }));
    const after = Object.assign(new ChallengeDriver(await serve(env)), { now: before.now });
    expect(await shown(after)).toEqual(was);
    expect(await after.finish(attempt, ben, bens)).toMatchObject({ rank: 2 });
    expect((await after.begin("daily", ann)).seed).toBe(attempt.seed);
  });
});

it("a server deletes old attempts, weeks and links by itself", async () => {
  const DATA_DIR = scratchFolder();
  const first = await serve({ DATA_DIR });
  const driver = Object.assign(new ChallengeDriver(first), { now: Date.now() });
  const [ann] = await driver.guests("Ann");
  await driver.send("challenge-links", ann, (await driver.enter("dig", ann, 4000)).replay);
  await driver.begin("dig", ann);
  await first.close();

  const trueNow = Date.now;
  onTestFinished(() => vi.restoreAllMocks());
  const keptOn = async (day) => {
    vi.spyOn(Date, "now").mockImplementation(() => trueNow() + day * 86_400_000);
    const { backend, close } = await serve({ DATA_DIR });
    const { attempts, entries, links } = await backend.archive.challenges.ownData(ann.id);
    await close();
    return [attempts.length, entries.filter(({ span }) => span === "all").length, entries.length, links.length];
  };
  await keptOn(10);
  await keptOn(20);
  expect(await keptOn(30)).toEqual([0, 1, 1, 1]);
  await keptOn(125);
  expect(await keptOn(131)).toEqual([0, 1, 1, 0]);
});
