import { createRoom } from "@shadowdrop/client";
import { expect, test, vi } from "vitest";
import { Outage } from "../../storage/outage";
import { describeBackends } from "../../testing/backends";
import { storeHistory } from "../../testing/history";
import { serve } from "../../testing/server";
import { ROUNDS_ON_A_PAGE } from "./history-json";

async function roomOn({ origin, backend }) {
  const code = (await createRoom(origin)).slice(-6);
  const get = (path, request) => fetch(`${origin}/api/rooms/${code}/${path}`, request);
  return { room: await backend.rooms.snapshot(code), get };
}

const roundsIn = (matches) => matches.flatMap(({ rounds, ...match }) => rounds.map((round) => ({ match, round })));

describeBackends("a long history", (storage) => {
  test("is whole and in order as JSON, as CSV and page by page", async () => {
    const server = await serve(await storage());
    const { room, get } = await roomOn(server);
    expect(await (await get("history")).json()).toEqual({ code: room.code, matches: [], standings: [] });
    expect(await (await get("history/page")).json()).toEqual({ matches: [], matchCount: 0, earlier: null });
    // The calendar is put back in the middle of the long match, whose rounds must still stay together.
    const startedAt = (index) => 1_800_000_000_000 + (index > 300 && index < 400 ? -index : index) * 1000;
    const lengths = [...Array(47).fill(1), 0, 3, 400, 9, 8, ...Array(24).fill(2), 35, ROUNDS_ON_A_PAGE];
    const matches = await storeHistory(server.backend.archive, room, lengths, startedAt);

    expect(await (await get("history")).json()).toEqual({ code: room.code, matches, standings: [] });
    const rows = (await (await get("history.csv")).text()).trimEnd().split("\r\n").slice(1);
    expect(rows.map((row) => row.split(",", 2).join())).toEqual(
      matches.flatMap(({ rounds }, index) => rounds.map(({ number }) => `${index + 1},${number}`)),
    );

    const paged = [];
    for (let query = ""; query !== null; ) {
      const page = await (await get(`history/page${query}`)).json();
      expect([roundsIn(page.matches).length, page.matchCount]).toEqual([ROUNDS_ON_A_PAGE, matches.length]);
      paged.unshift(...roundsIn(page.matches));
      query = page.earlier && `?before=${page.earlier}`;
    }
    expect(paged).toEqual(roundsIn(matches));

    const other = await roomOn(server);
    expect((await (await other.get("history/page?before=r99")).json()).matches).toEqual([]);
    expect((await get("history/page?before=%00")).status).toBe(400);
  });
});

test.each([
  ["one match", [10_000]],
  ["as many matches", Array(10_000).fill(1)],
])("10,000 rounds in %s are read from storage 200 at a time, and a page reads no more", async (_, lengths) => {
  const server = await serve();
  const { archive } = server.backend;
  const { room, get } = await roomOn(server);
  await storeHistory(archive, room, lengths);
  let counts = [];
  archive.db = archive.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => counts.push(result.rows.length) && result,
  });
  const rowsReadFor = async (...request) => {
    counts = [];
    await (await get(...request)).arrayBuffer();
    return { most: Math.max(0, ...counts), all: counts.reduce((sum, count) => sum + count, 0) };
  };
  for (const path of ["history", "history.csv"]) {
    const { most, all } = await rowsReadFor(path);
    expect([most <= 200, all]).toEqual([true, 10_000 + lengths.length]);
    expect((await rowsReadFor(path, { method: "HEAD" })).all).toBe(0);
  }
  for (const path of ["history/page", "history/page?before=r5000"])
    expect((await rowsReadFor(path)).all).toBeLessThan(250);
});

test("an export is refused by name while the archive is away", async () => {
  const server = await serve();
  const { get } = await roomOn(server);
  vi.spyOn(server.backend.archive.db.getExecutor(), "executeQuery").mockRejectedValue(new Outage(new Error("away")));
  for (const path of ["history", "history.csv", "history/page"]) {
    const response = await get(path);
    expect([response.status, (await response.json()).error.code]).toEqual([503, "unavailable"]);
  }
});
