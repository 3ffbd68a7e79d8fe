import { mergeProgress } from "@shadowdrop/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { urlsOf } from "../site/urls";
import { levelFor, nextLevel, recordAgainst } from "./ladder";

const urls = urlsOf({ basePath: "/games" });
let server: { progress; posts: number; fault: "down" | "losesAnswers" | null };

beforeEach(() => {
  server = { progress: mergeProgress(), posts: 0, fault: null };
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("fetch", async (url, { body }) => {
    if (server.fault === "down" || url !== "/games/api/me/progress") throw new Error("No answer");
    if (body)
      server = { ...server, progress: mergeProgress(server.progress, JSON.parse(body)), posts: server.posts + 1 };
    if (body && server.fault) throw new Error("No answer");
    return Response.json(server.progress);
  });
});
afterEach(() => vi.unstubAllGlobals());

/** A newly loaded page on a browser with that storage, or with none. Call its functions one at a time. */
async function openPage(items: Map<string, string> | null = new Map()) {
  vi.resetModules();
  const page = await import("./progress");
  const storage = items && { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
  return new Proxy({} as typeof page, {
    get: (_, name) => {
      vi.stubGlobal("localStorage", storage);
      return page[name];
    },
  });
}

test("games on two devices and two tabs, offline and with answers lost, are each counted once", async () => {
  const laptop = new Map();
  const pages = [await openPage(laptop), await openPage(laptop), await openPage(), await openPage(null)];
  for (const fault of ["down", "losesAnswers", null] as const) {
    server.fault = fault;
    for (const page of pages) {
      page.recordBotGame(2, "won");
      page.recordBotGame(3, "lost");
      await page.syncProgress(urls);
    }
  }
  expect(recordAgainst(server.progress, 2)).toEqual({ won: 12, lost: 0 });
  expect(recordAgainst(server.progress, 3)).toEqual({ won: 0, lost: 12 });
});

test("a hundred pages that can store nothing lose no game to the bound", async () => {
  for (let visit = 0; visit < 100; visit++) {
    const page = await import("./progress");
    page.forgetProgress();
    await page.syncProgress(urls, { isVisit: true });
    page.recordBotGame(1, "won");
    await page.syncProgress(urls);
  }
  expect([recordAgainst(server.progress, 1).won, server.progress.tallies.length]).toEqual([100, 32]);
});

test("a visit sends only what no server has had, and keeps what is sound of damaged storage", async () => {
  await (await openPage()).syncProgress(urls, { isVisit: true });
  expect(server.posts).toBe(0);

  const items = new Map([
    ["shadowdrop:bests", '{"marathon":220,"sprint":"fast","zen":7}'],
    ["shadowdrop:ladder", '{"tallies":[null,{"id":"A b","won":[1]},{"id":"a","won":[-4,2],"lost":9}]}'],
  ]);
  for (let visit = 0; visit < 2; visit++) await (await openPage(items)).syncProgress(urls, { isVisit: true });
  expect(server).toMatchObject({
    posts: 1,
    progress: { bests: { marathon: 220 }, tallies: [{ won: [0, 2, 0, 0, 0] }] },
  });
  expect(JSON.parse(items.get("shadowdrop:bests"))).toMatchObject({ marathon: 220, zen: 7 });

  server.progress = mergeProgress();
  await (await openPage(items)).syncProgress(urls, { isVisit: true });
  expect(server.posts).toBe(1);
  await (await openPage(items)).syncProgress(urls);
  expect(server.progress.bests).toEqual({ marathon: 220 });
});

test("what is forgotten is not brought back by an answer that was on its way", async () => {
  const items = new Map();
  const page = await openPage(items);
  expect([page.recordBest("sprint", 70_000), page.recordBest("sprint", 80_000)]).toEqual([true, false]);
  await page.syncProgress(urls);
  const syncing = page.syncProgress(urls);
  page.forgetProgress();
  await syncing;
  expect([...items.values()]).toEqual(["null", "null"]);
});

test("suggests the level above the highest beaten, and goes by a rating where there is one", () => {
  const having = (won) => mergeProgress({ tallies: [{ id: "a", won, lost: [9, 9, 9, 9, 9] }] });
  expect([[], [1], [0, 0, 2], [0, 0, 0, 0, 1]].map((won) => nextLevel(having(won)).level)).toEqual([1, 2, 4, 5]);
  const ratings = [null, 600, 1399, 1500, 1662, 1800, 2000, 2900];
  expect(ratings.map((rating) => levelFor(rating, having([1, 1])).level)).toEqual([3, 1, 1, 2, 3, 4, 5, 5]);
});
