import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "@shadowdrop/client";
import { endsAt } from "@shadowdrop/clock";
import { verifyBytes } from "@shadowdrop/replay";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { expect, it, onTestFinished, vi } from "vitest";
import { DATABASE_FILE } from "../storage/sqlite/sqlite";
import { serve } from "../testing/server";

const fixture = (name) => new URL(`../../fixtures/version-1/${name}`, import.meta.url);

/** What the first release served just before it was killed, in the third round of a timed match with a queue. */
const SERVED = JSON.parse(readFileSync(fixture("served.json"), "utf8"));

async function expectWhole({ origin }) {
  const { code, round, clock } = SERVED.room;
  const get = (path) => fetch(`${origin}/api/${path}`, { headers: { authorization: `Bearer ${SERVED.tokens[0]}` } });
  const json = async (path) => (await get(path)).json();
  expect((await json(`rooms/${code}`)).room).toMatchObject(SERVED.room);
  expect(await json(`rooms/${code}/history`)).toMatchObject(SERVED.history);
  expect(await json("me/rounds")).toMatchObject(SERVED.own);
  for (const [id, base64] of Object.entries(SERVED.replays)) {
    expect(Buffer.from(await (await get(`replays/${id}`)).arrayBuffer()).toString("base64")).toBe(base64);
  }

  const [ann, ben] = await Promise.all(SERVED.tokens.map((token) => enter(`${origin}/r/${code}`, { token })));
  await until(ben, ({ control }) => control === "here");
  await expect.poll(() => ben.input("hardDrop"), { timeout: 60_000 }).toBe(true);
  topOut(ben);
  const { room } = await until(ann, (view) => view.room.round.replayStored);
  expect([room.match.wins, room.queue]).toEqual([[2, 1], SERVED.room.queue]);
  expect(endsAt(room.clock.countdown)).toBe(endsAt(clock.countdown));
  const verdict = verifyBytes(new Uint8Array(await (await get(`replays/${round.id}`)).arrayBuffer()));
  expect(verdict).toMatchObject({ valid: true, result: { winner: 0, reason: "topOut" } });
}

it("opens the first release's database whole, and plays its round to the end", async () => {
  const DATA_DIR = scratchFolder();
  copyFileSync(fixture(DATABASE_FILE), join(DATA_DIR, DATABASE_FILE));
  vi.spyOn(Date, "now").mockReturnValue(SERVED.now);
  onTestFinished(() => vi.restoreAllMocks());
  await expectWhole(await serve({ DATA_DIR }));
});

describeCluster("the first release's Redis and PostgreSQL", (services) => {
  it("opens them whole, and plays the round to the end", async () => {
    const { env, redis, postgres } = await services();
    await postgres.query(env.DATABASE_URL, readFileSync(fixture("postgres.sql"), "utf8"));
    for (const line of readFileSync(fixture("redis.jsonl"), "utf8").trim().split("\n")) {
      const [command, ...words] = JSON.parse(line);
      await redis.call(command, ...words.map((word) => Buffer.from(word, "latin1")));
    }
    await redis.call("HSET", "shadowdrop:clock", "offset", SERVED.now - Date.now());
    await expectWhole(await serve(env));
  });
});
