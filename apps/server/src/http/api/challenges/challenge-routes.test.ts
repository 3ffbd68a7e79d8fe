import { request } from "node:http";
import { digStart, packAction } from "@shadowdrop/engine";
import { ATTEMPT_ALLOWANCE } from "@shadowdrop/protocol";
import { decodeReplay, encodeBinary, encodeText } from "@shadowdrop/replay";
import { expect, it, onTestFinished, vi } from "vitest";
import { CHALLENGE_LIMITS } from "../../../storage/archive/challenges/limits";
import { describeBackends } from "../../../testing/backends";
import { setLimits } from "../../../testing/limits";
import { actionsOf, ChallengeDriver, lengthOf, playRun, retimed, withPlayer } from "../../../testing/runs";
import { serve } from "../../../testing/server";
import { ReplayThread } from "../replay-thread";

const DAY_MS = 86_400_000;
const { earlyMs, lateMs } = ATTEMPT_ALLOWANCE;

/** Two nodes in a cluster, which the driver asks in turn. */
async function open(env = {}) {
  const servers = [await serve(env), ...(env.REDIS_URL ? [await serve(env)] : [])];
  const driver = new ChallengeDriver(...servers);
  const [ann, ben, cat] = await driver.guests("Ann", "Ben", "Cat");
  return { driver, ann, ben, cat, origin: servers[0].origin, archive: servers[0].backend.archive };
}

const lines = ({ entries }) => entries.map(({ rank, name, timeMs, tries }) => `${rank} ${name} ${timeMs} ×${tries}`);

async function replayAt(origin, id) {
  const response = await fetch(`${origin}/api/replays/${id}`);
  return response.ok ? decodeReplay(new Uint8Array(await response.arrayBuffer())).replay : null;
}

describeBackends("challenges", (fresh) => {
  it("give everyone one daily position, and rank each player's best", async () => {
    const { driver, ann, ben, cat, origin } = await open(await fresh());
    const attempts = await Promise.all([ann, ben, cat].map((guest) => driver.begin("daily", guest)));
    const { seed } = attempts[0];
    expect(attempts).toMatchObject(Array(3).fill({ seed, start: digStart(seed), day: "2031-03-05", tries: 1 }));

    const first = await driver.enter("daily", ann, 9000);
    expect(first).toMatchObject({ timeMs: 9000, rank: 1, isBest: true, tries: 2, run: first.attempt.id });
    expect(await driver.enter("daily", ben, 8000)).toMatchObject({ rank: 1 });
    expect(await driver.enter("daily", ann, 9500)).toMatchObject({ rank: 2, isBest: false, bestMs: 9000, run: null });
    expect((await driver.board("daily", cat)).own).toMatchObject({ tries: 1, entry: null, above: { player: ann.id } });
    expect(await driver.enter("daily", cat, 8000)).toMatchObject({ rank: 2 });

    setLimits(CHALLENGE_LIMITS, { listedEntries: 2 });
    const board = await driver.board("daily", ann);
    expect(lines(board)).toEqual(["1 Ben 8000 ×2", "2 Cat 8000 ×2"]);
    expect(board).toMatchObject({
      players: 3,
      endsAt: Date.parse("2031-03-06"),
      own: { tries: 3, entry: { player: ann.id, rank: 3, run: first.run }, above: { player: cat.id, rank: 2 } },
    });
    const players = [{ name: "Ann", actions: actionsOf(first.replay) }];
    expect(await replayAt(origin, first.run)).toMatchObject({ seed, mode: "daily", players });
    expect((await fetch(`${origin}/replay/${first.run}`)).status).toBe(200);
  });

  it("enter a run once, whenever and wherever it is sent again, and take one run for an attempt", async () => {
    const { driver, ann, ben } = await open(await fresh());
    const [attempt, second] = [await driver.begin("daily", ann), await driver.begin("daily", ann)];
    const replay = playRun("daily", attempt.seed);
    driver.now += lengthOf(replay);
    const send = (sent, { id } = attempt, guest = ann) => driver.send(`attempts/${id}`, guest, sent);
    const answers = await Promise.all([replay, replay, replay, replay].map((same) => send(same)));
    expect(answers).toEqual(Array(4).fill({ ...answers[0], timeMs: lengthOf(replay), rank: 1, isBest: true }));
    expect(await send(replay, second)).toBe("copiedRun");
    expect(await send(retimed(replay, (ms) => ms - 1))).toBe("attemptUsed");

    await driver.enter("daily", ben, 2000);
    driver.now += DAY_MS;
    expect(await send(replay, { id: attempt.id.toUpperCase() })).toEqual(answers[0]);
    expect(await send(replay, attempt, ben)).toBe("notYourAttempt");
    expect(lines(await driver.board("daily?day=2031-03-05"))).toEqual([
      "1 Ben 2000 ×1",
      `2 Ann ${lengthOf(replay)} ×2`,
    ]);
  });

  it("change at midnight UTC, count a run for the day on which it began, and keep a streak", async () => {
    const { driver, ann, ben } = await open(await fresh());
    driver.now = Date.parse("2031-03-06") - 1;
    const late = await driver.enter("daily", ann, 5000);
    expect(await driver.board("daily", ann)).toMatchObject({ day: "2031-03-06", entries: [], streak: 1 });
    expect((await driver.begin("daily", ann)).seed).not.toBe(late.attempt.seed);
    expect((await driver.board("daily", ann)).streak).toBe(1);
    await driver.enter("daily", ann, 6000);
    await driver.enter("daily", ben, 4000);
    expect((await driver.board("daily", ann)).streak).toBe(2);

    driver.now += DAY_MS;
    await driver.begin("daily", ann);
    driver.now += DAY_MS;
    expect(await driver.board("daily", ann)).toMatchObject({
      streak: 0,
      days: [
        { day: "2031-03-06", winner: { name: "Ben", timeMs: 4000 }, ownMs: 6000 },
        { day: "2031-03-05", winner: { name: "Ann" }, ownMs: 5000 },
      ],
    });
    expect(await driver.board("daily?day=2031/3/5")).toMatchObject({ today: "2031-03-08", players: 1, days: [] });
    for (const day of ["2031-03-09", "soon", "%00"]) expect(await driver.board(`daily?day=${day}`)).toBe("unknownDay");
  });

  it("deal a fresh seed for each Dig and sprint, and rank them for the week and for all time", async () => {
    const { driver, ann, ben } = await open(await fresh());
    const sprint = await driver.enter("sprint", ann, 20_000);
    expect(sprint).toMatchObject({ rank: 1, weekRank: 1 });
    expect(sprint.attempt).toEqual({ id: sprint.run, seed: expect.any(Number), start: {}, tries: 1 });
    const old = await driver.enter("dig", ann, 4000);

    driver.now = Date.parse("2031-03-10");
    expect(await driver.enter("dig", ben, 5000)).toMatchObject({ rank: 2, weekRank: 1 });
    const slower = await driver.enter("dig", ann, 6000);
    expect(slower).toMatchObject({ rank: 1, weekRank: 2, isBest: false, run: slower.attempt.id });
    expect(slower.attempt.seed).not.toBe(old.attempt.seed);
    expect(lines(await driver.board("dig"))).toEqual(["1 Ann 4000 ×2", "2 Ben 5000 ×1"]);
    const week = await driver.board("dig?period=week");
    expect([lines(week), week.endsAt]).toEqual([["1 Ben 5000 ×1", "2 Ann 6000 ×1"], Date.parse("2031-03-17")]);
    expect(lines(await driver.board("sprint?period=week"))).toEqual([]);
    expect(lines(await driver.board("sprint?period=all"))).toEqual(["1 Ann 20000 ×1"]);
  });

  it("make a link of a run, at which each friend's best stands against the maker's", async () => {
    const { driver, ann, ben, cat, origin } = await open(await fresh());
    const made = { ...playRun("dig", 5), mode: "dig" };
    const [{ id }, again] = await Promise.all([made, made].map((same) => driver.send("challenge-links", ann, same)));
    expect(again).toEqual({ id });
    const answer = (guest, replay) => driver.send(`challenge-links/${id}/answers`, guest, replay);
    const own = playRun("dig", 5, { hand: 2 });
    const taking = (ms) => retimed(own, (each) => (each * ms) / lengthOf(own));
    const mark = lengthOf(made);

    expect(await answer(ann, own)).toBe("ownLink");
    expect(
      await answer(
        ben,
        retimed(made, (ms) => ms * 0.9),
      ),
    ).toBe("copiedRun");
    expect(await driver.send("challenge-links", ben, made)).toBe("copiedRun");
    expect(await answer(ben, playRun("dig", 6))).toBe("wrongSeed");
    const lost = await answer(ben, taking(mark + 1));
    const outcomes = [lost.outcome];
    for (const ms of [mark, mark - 1, mark + 2, mark + 2]) outcomes.push((await answer(ben, taking(ms))).outcome);
    expect(outcomes).toEqual(["lost", "drawn", "won", "lost", "lost"]);
    setLimits(CHALLENGE_LIMITS, { answers: 1 });
    expect(await answer(cat, playRun("dig", 5, { hand: 3 }))).toBe("linkFull");

    const link = await driver.call(`challenge-links/${id.toUpperCase()}.`, ann);
    expect(link).toMatchObject({
      id,
      mode: "dig",
      seed: 5,
      start: digStart(5),
      viewer: ann.id,
      maker: { player: ann.id, name: "Ann", mark },
      answers: [{ player: ben.id, mark: mark - 1, outcome: "won", tries: 4 }],
    });
    expect(actionsOf(await replayAt(origin, link.maker.run))).toEqual(actionsOf(made));
    expect(lengthOf(await replayAt(origin, link.answers[0].run))).toBe(mark - 1);
    expect(await replayAt(origin, lost.link.answers[0].run)).toBeNull();

    setLimits(CHALLENGE_LIMITS, { links: 1 });
    const marathon = await driver.send("challenge-links", ann, playRun("marathon", 5));
    const idle = withPlayer(playRun("marathon", 5), { actions: [packAction(600_000, "tick")] });
    const scored = await driver.send(`challenge-links/${marathon.id}/answers`, ben, idle);
    expect(scored).toMatchObject({ mark: 0, outcome: "lost" });
    for (const gone of [id, "none", "%00"]) expect(await driver.call(`challenge-links/${gone}`)).toBe("unknownLink");
    expect(await replayAt(origin, link.answers[0].run)).toBeNull();
  });

  it("follow a player who is renamed, hidden or deleted, and are in their download", async () => {
    const { driver, ann, ben, cat, origin, archive } = await open(await fresh());
    const { run, replay, attempt } = await driver.enter("daily", ann, 4000);
    const bens = await driver.enter("daily", ben, 5000);
    await driver.enter("daily", cat, 6000);
    const links = [
      await driver.send("challenge-links", ann, replay),
      await driver.send("challenge-links", ben, bens.replay),
    ];
    await driver.send(`challenge-links/${links[0].id}/answers`, ben, bens.replay);
    await driver.send(`challenge-links/${links[1].id}/answers`, ann, replay);
    await driver.begin("sprint", ann);
    const link = (index) => driver.call(`challenge-links/${links[index].id}`);
    const names = async () => [(await replayAt(origin, run)).players[0].name, (await link(1)).answers[0].name];

    await archive.storeGuest({ id: ann.id, name: "Anna" });
    expect([...(await names()), (await driver.board("daily")).entries[0].name]).toEqual(Array(3).fill("Anna"));

    await archive.players.setHidden(ann.id, true);
    setLimits(CHALLENGE_LIMITS, { listedEntries: 1 });
    expect(await names()).toEqual(Array(2).fill("a hidden player"));
    const seen = await driver.board("daily", ben);
    expect(seen).toMatchObject({ players: 2, own: { entry: { rank: 1 }, above: null } });
    expect(JSON.stringify([seen, await link(0), await link(1)])).not.toContain(ann.id);
    expect((await driver.board("daily", ann)).own.entry).toMatchObject({ timeMs: 4000, rank: 1 });

    const data = await driver.call("me/data", ann);
    expect(data.challenges).toMatchObject({
      attempts: [{ board: "sprint" }],
      entries: [{ board: "daily", span: attempt.day, timeMs: 4000, run }, { tries: 1 }, { tries: 1 }],
      links: [links[0]],
      answers: [{ link: links[1].id }],
    });
    const downloaded = data.runs.map((each) => actionsOf(decodeReplay(Buffer.from(each.replay, "base64")).replay));
    expect(downloaded).toEqual(Array(3).fill(actionsOf(replay)));

    await driver.call("me/delete", ann, { method: "POST" });
    expect([await replayAt(origin, run), await link(0), (await link(1)).answers]).toEqual([null, "unknownLink", []]);
    expect(await archive.challenges.ownData(ann.id)).toEqual({ attempts: [], entries: [], links: [], answers: [] });
    expect((await archive.challenges.ownRuns(ann.id).next()).done).toBe(true);
    expect((await archive.challenges.ownData(ben.id)).answers).toEqual([]);
    expect(lines(await driver.board("daily"))).toEqual(["1 Ben 5000 ×1"]);
  });
});

it("names why a run is refused, and enters nothing", async () => {
  const { driver, ann, ben } = await open();
  const entered = await driver.enter("daily", ann, 9000);
  const attempt = await driver.begin("daily", ben);
  const replay = playRun("daily", attempt.seed, { hand: 2 });
  driver.now += 9000;
  const send = (sent, guest = ben, id = attempt.id) => driver.send(`attempts/${id}`, guest, sent);
  expect([
    await send({ ...replay, seed: 1 }),
    await send(withPlayer(replay, { start: {} })),
    await send(withPlayer(replay, { actions: actionsOf(replay).slice(0, -1) })),
    await send(withPlayer(entered.replay, { name: "Ben" })),
    await send(retimed(entered.replay, (ms) => ms * 0.9)),
    await send(replay, ann),
    await send(replay, null),
    await send(replay, ben, "0123456789abcdef"),
    await send(replay, ben, "%00"),
    await driver.call(`attempts/${attempt.id}`, ben, { method: "POST" }),
    await driver.begin("marathon", ben),
  ]).toEqual([
    "wrongSeed",
    "wrongStart",
    "unfinishedRun",
    "copiedRun",
    "copiedRun",
    "notYourAttempt",
    "badToken",
    "unknownAttempt",
    "unknownAttempt",
    "empty",
    "malformed",
  ]);
  expect(lines(await driver.board("daily"))).toEqual(["1 Ann 9000 ×1"]);
});

it("holds a run's time to the time that passed, however its replay is padded", async () => {
  const { driver, ann } = await open();
  const after = async (extraMs, change = (replay) => replay) => {
    const attempt = await driver.begin("dig", ann);
    const replay = playRun("dig", attempt.seed);
    const answer = await driver.finish(attempt, ann, change(replay), lengthOf(replay) + extraMs);
    return answer.timeMs ? answer.timeMs - lengthOf(replay) : answer;
  };
  expect(earlyMs + lateMs).toBe(10_000);
  expect([await after(-earlyMs - 1), await after(-earlyMs)]).toEqual(["tooSoon", 0]);
  expect([await after(lateMs), await after(lateMs + 1)]).toEqual([0, "slowMotion"]);
  const idleAfter = (replay) =>
    withPlayer(replay, { actions: [...actionsOf(replay), packAction(lengthOf(replay) + 20_000, "tick")] });
  expect([await after(20_000, idleAfter), await after(0, idleAfter)]).toEqual(["slowMotion", 0]);
  expect(await after(lateMs + 300, (replay) => retimed(replay, (ms) => ms + 300))).toBe(300);
});

it("times a run by its last byte: holding that back counts, and waiting for the thread does not", async () => {
  const { driver, ann, origin } = await open();
  const attempt = await driver.begin("dig", ann);
  const replay = playRun("dig", attempt.seed);
  const bytes = encodeBinary(replay);
  driver.now += lengthOf(replay);
  onTestFinished(() => vi.restoreAllMocks());
  const hold = vi.spyOn(ReplayThread.prototype, "hold");
  const headers = { authorization: `Bearer ${ann.token}` };
  const upload = request(`${origin}/api/attempts/${attempt.id}`, { method: "POST", headers });
  upload.write(bytes.subarray(0, -1));
  await expect.poll(() => hold.mock.calls.length, { timeout: 60_000 }).toBeGreaterThan(0);
  driver.now += 20_000;
  const response = await new Promise((resolve) => upload.on("response", resolve).end(bytes.subarray(-1)));
  expect(JSON.parse(Buffer.concat(await response.toArray())).error.code).toBe("slowMotion");

  const { run } = ReplayThread.prototype;
  vi.spyOn(ReplayThread.prototype, "run").mockImplementation(function (...job) {
    driver.now += 20_000;
    return run.apply(this, job);
  });
  expect(await driver.enter("dig", ann, 5000)).toMatchObject({ timeMs: 5000 });
});

it("takes a replay of either form under any content type, from a browser that had no cookie", async () => {
  const { driver, origin } = await open();
  const types = ["application/json", "text/plain", "application/octet-stream", "application/x-www-form-urlencoded"];
  for (const [index, type] of types.entries()) {
    const begun = await fetch(`${origin}/api/challenges/dig/attempts`, { method: "POST" });
    const { id, seed } = await begun.json();
    const replay = playRun("dig", seed);
    driver.now += lengthOf(replay);
    const headers = { "content-type": type, cookie: begun.headers.get("set-cookie").split(";")[0] };
    const body = index < 2 ? encodeText(replay) : encodeBinary(replay);
    const answer = await driver.call(`attempts/${id}`, null, { method: "POST", headers, body });
    expect(answer, type).toMatchObject({ timeMs: lengthOf(replay) });
  }
  const [{ player, name }] = (await driver.board("dig")).entries;
  expect(await driver.call(`players/${player}`)).toMatchObject({ name });
});

it("names the boards and periods that there are, when asked for another", async () => {
  const { origin } = await serve();
  const refusal = async (path) => (await (await fetch(`${origin}/api/challenges/${path}`)).json()).error.message;
  expect(await refusal("marathon")).toContain("daily, dig, sprint");
  expect(await refusal("dig?period=month")).toContain("week");
});
