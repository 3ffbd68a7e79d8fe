import { execFileSync } from "node:child_process";
import { createRoom, until } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeWith } from "@shadowdrop/testing/services";
import { enter, startRound } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../testing/server";
import { SqliteLog } from "./sqlite-log";

const readiness = async (origin) => {
  const response = await fetch(`${origin}/readyz`);
  return [response.status, (await response.json()).storage];
};
const [READY, UNREADY] = [
  [200, { disk: true }],
  [503, { disk: false }],
];
const messagesIn = (lines) => lines.map((line) => JSON.parse(line).msg);

// A limit on the size of its files makes a process's writes fail as on a full disk, and can be lifted from outside.
describeWith(["prlimit"], "a full disk", () => {
  const limit = ({ child }, bytes) => execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  const logOf = ({ output }) => messagesIn(output.stderr.trimEnd().split("\n"));
  const ONE_LINE_EACH = [expect.stringMatching(/takes no writes \(EFBIG/), expect.stringMatching(/takes writes again/)];

  test("at the start is waited for, with one line and 503", async () => {
    const first = await serve();
    const link = await createRoom(first.origin);
    await first.close();
    const { origin, dataDir } = first;
    const server = launch([], { DATA_DIR: dataDir, PORT: new URL(origin).port }, "trap '' XFSZ; ulimit -S -f 1");
    await eventually(async () => expect(await readiness(origin)).toEqual(UNREADY));
    expect([(await fetch(`${origin}/healthz`)).status, (await fetch(link)).status]).toEqual([200, 503]);

    limit(server, "unlimited");
    await server.serving();
    expect([await readiness(origin), (await fetch(link)).status]).toEqual([READY, 200]);
    await eventually(() => expect(logOf(server)).toEqual(ONE_LINE_EACH));
  });

  test("while running is one line and 503, and play goes on when there is space", async () => {
    const server = launch([], { DATA_DIR: scratchFolder() }, "trap '' XFSZ");
    const origin = await server.serving();
    const ann = await enter(await createRoom(origin), "Ann");
    limit(server, 1);
    expect(await ann.request({ type: "say", text: "lost" })).not.toBeNull();
    for (const route of ["rooms", "guests", "quick-match"]) {
      const request = { method: "POST", body: '{"name":"Ben"}', headers: { "content-type": "application/json" } };
      expect((await fetch(`${origin}/api/${route}`, request)).status).toBe(503);
    }
    expect(await readiness(origin)).toEqual(UNREADY);

    limit(server, "unlimited");
    await eventually(async () => expect(await readiness(origin)).toEqual(READY));
    await until(ann, ({ connection }) => connection === "live");
    expect(await ann.request({ type: "say", text: "kept" })).toBeNull();
    await eventually(() => expect(logOf(server)).toEqual(ONE_LINE_EACH));
  });
});

test("a room whose commit failed while it was empty is loaded again once the database takes writes", async () => {
  const loads = vi.spyOn(SqliteLog.prototype, "load");
  onTestFinished(() => loads.mockRestore());
  const { origin, backend, logged } = await serve();
  const link = await createRoom(origin);
  const players = [await enter(link, "Ann"), await enter(link, "Ben")];
  await startRound(...players);
  const [{ sqlite }] = loads.mock.contexts;

  sqlite.exec("PRAGMA query_only = ON");
  for (const player of players) player.close();
  await eventually(async () => expect(await readiness(origin)).toEqual(UNREADY));
  expect(backend.relay.running.size).toBe(0);
  sqlite.exec("PRAGMA query_only = OFF");
  await eventually(() => expect(backend.relay.running.get(link.slice(-6)).state.round.result).toBeNull());
  expect(messagesIn(logged)).toEqual([expect.stringContaining("readonly database"), expect.stringContaining("again")]);
});
