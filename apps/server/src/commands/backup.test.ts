import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRoom } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, it } from "vitest";
import { backUp, restore } from "../storage/sqlite/sqlite-backup";
import { recordsOf, roomWithResult } from "../testing/rounds";
import { serve } from "../testing/server";

it("backs up a server that is writing, and restores that moment over a later one", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const running = launch([], { ...env, LIMIT_SCALE: "1000" });
  const origin = await running.serving();
  const played = await roomWithResult(origin);
  const records = await recordsOf(origin, played);
  await played.ann.request({ type: "say", text: "before" });

  const file = join(scratchFolder(), "backup.sqlite");
  const backup = launch(["backup", file], env);
  while (backup.child.exitCode === null) await createRoom(origin, { name: "Cy" });
  expect(await backup.exited).toMatchObject({ status: 0, stdout: `Backed up to ${file}\n` });
  await played.ann.request({ type: "say", text: "after" });
  expect(() => restore(env.DATA_DIR, file)).toThrow(/in use by another Shadowdrop/);

  // Killed, so that it leaves a write-ahead log that must not reach the restored file.
  running.child.kill("SIGKILL");
  await running.exited;
  const { status, stdout } = await launch(["restore", file], env).exited;
  expect(status).toBe(0);
  const chatIn = async (DATA_DIR) => {
    const server = await serve({ DATA_DIR });
    expect(await recordsOf(server.origin, played)).toEqual(records);
    const { log } = await server.backend.rooms.snapshot(played.code);
    return log.filter(({ kind }) => kind === "chat").map(({ text }) => text);
  };
  expect(await chatIn(env.DATA_DIR)).toEqual(["before"]);
  expect(await chatIn(/is now in (.*)/.exec(stdout)[1])).toEqual(["before", "after"]);
});

it("refuses what would lose data or back up nothing, and leaves no file behind", async () => {
  const { dataDir, close } = await serve();
  await close();
  const folder = scratchFolder();
  const good = backUp(dataDir, join(folder, "good"));
  expect(() => backUp(dataDir, good)).toThrow(/already exists/);
  expect(() => backUp(folder, join(folder, "other"))).toThrow(/no database at/);
  expect(() => backUp(dataDir, join(folder, "missing", "other"))).toThrow(/could not be copied/);
  expect(readdirSync(folder)).toEqual(["good"]);

  const before = readdirSync(dataDir);
  const bad = join(folder, "bad");
  expect(() => restore(dataDir, bad)).toThrow(/no backup at/);
  for (const [bytes, why] of [
    ["", /is empty/],
    ["some text", /corrupt/],
    [readFileSync(good).subarray(0, 9000), /corrupt/],
  ]) {
    writeFileSync(bad, bytes);
    expect(() => restore(dataDir, bad)).toThrow(why);
  }
  expect(readdirSync(dataDir)).toEqual(before);

  const fresh = restore(join(folder, "new"), good);
  expect([existsSync(fresh.restored), fresh.kept]).toEqual([true, null]);
});

it("will not back up a leftover SQLite file for a cluster", async () => {
  const env = { DATA_DIR: scratchFolder(), REDIS_URL: "redis://unused", DATABASE_URL: "postgres://unused" };
  expect(await launch(["backup", join(env.DATA_DIR, "backup")], env).exited).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/pg_dump/),
  });
});
