import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { createRoom, until } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { skipOnWindows } from "@shadowdrop/testing/systems";
import { expect, test } from "vitest";
import { serve } from "../testing/server";

async function refusalOf(args, env) {
  const { status, stdout, stderr } = await launch(args, { DATA_DIR: scratchFolder(), ...env }).exited;
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^shadowdrop: .*\n$/);
  return stderr;
}

test("a bad setting, a busy port or a folder in use gets one clear line", async () => {
  const { origin, dataDir } = await serve();
  const { port } = new URL(origin);
  expect(await refusalOf([], { PORT: "http" })).toContain('PORT must be a whole number from 0 to 65535, not "http"');
  expect(await refusalOf(["--port", port], { DATA_DIR: dataDir })).toContain(`Port ${port} is already in use`);
  expect(await refusalOf([], { DATA_DIR: dataDir })).toContain(`${dataDir} is in use by another Shadowdrop`);
  expect(await refusalOf([], { DATA_DIR: join(dataDir, "shadowdrop.sqlite") })).toContain("cannot be used");
});

test("only with --reload-pages does a page carry the script that reloads it", async () => {
  const origin = await launch(["--reload-pages"], { DATA_DIR: scratchFolder() }).serving();
  const html = await (await fetch(`${origin}/solo`)).text();
  const script = await (await fetch(origin + /<script src="([^"]+)"><\/script><\/body>/.exec(html)[1])).text();
  expect(script).toContain(/"build":"(\w+)"/.exec(html)[1]);
  expect(await (await fetch(`${(await serve()).origin}/solo`)).text()).not.toContain("reload-pages");
});

test("under npm start it stops with the shell, which is all that npm signals", async (context) => {
  skipOnWindows(context, "sh");
  const env = { DATA_DIR: scratchFolder(), npm_lifecycle_event: "start" };
  const shell = launch([], env, '"$@"; exit');
  const origin = await shell.serving();
  shell.child.kill("SIGTERM");
  // The server holds the shell's pipes, so they close only when it has gone too.
  await shell.exited;
  await expect(fetch(`${origin}/healthz`)).rejects.toThrow();
});

const runSql = (sql) => (path) => {
  const sqlite = new DatabaseSync(path);
  sqlite.exec(sql);
  sqlite.close();
};

test.each([
  ["corrupt", (path) => writeFileSync(path, "these are not the pages of a database, though there are enough of them")],
  ["corrupt", (path) => writeFileSync(path, readFileSync(path).fill(0x5a, 8192))],
  ["newer version", runSql("PRAGMA user_version = 99")],
  ["not a Shadowdrop database", runSql("PRAGMA application_id = 7")],
])("a file that is %s is refused by name and left untouched", async (cause, spoil) => {
  const { close, dataDir } = await serve();
  await close();
  const path = join(dataDir, "shadowdrop.sqlite");
  spoil(path);
  const before = readFileSync(path);
  const line = await refusalOf([], { DATA_DIR: dataDir });
  expect(line).toContain(path);
  expect(line).toContain(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.for([
  ["SIGKILL", null],
  ["SIGTERM", 0],
])("after %s in the middle of a round, everything goes on", async ([signal, status], context) => {
  if (signal === "SIGTERM") skipOnWindows(context, "SIGTERM that a process can catch");
  const DATA_DIR = join(scratchFolder(), "made", "on", "start");
  const first = launch([], { DATA_DIR });
  const origin = await first.serving();
  const link = await createRoom(origin);
  const [ann, bob] = [await enter(link, "Ann"), await enter(link, "Bob")];
  await startRound(ann, bob);
  await bob.request({ type: "resign", round: 1 });
  await ann.request({ type: "clock", command: { type: "start" } });
  await startRound(ann, bob);
  ann.input("hardDrop");
  const { room: before } = await until(bob, ({ room }) => room.round.play.boards[0].pieces === 1);

  first.child.kill(signal);
  expect((await first.exited).status).toBe(status);
  ann.input("hardDrop");
  await launch(["--port", new URL(origin).port], { DATA_DIR }).serving();

  const { room: after } = await until(bob, ({ room }) => room.round.play.boards[0].pieces >= 2);
  for (const part of ["seats", "match", "log", "clock"]) expect(after[part]).toEqual(before[part]);
  topOut(ann);
  const { room } = await until(bob, (view) => view.room.round.replayStored);
  expect(room.match.wins).toEqual([1, 1]);
  const history = await (await fetch(`${link.replace("/r/", "/api/rooms/")}/history`)).json();
  expect(history.matches[0].rounds.map(({ result }) => result.reason)).toEqual(["resign", "topOut"]);
});

test("when the disk will take no more, that is reported, and nothing unwritten is acknowledged", async (context) => {
  skipOnWindows(context, "ulimit");
  const DATA_DIR = scratchFolder();
  // Making the tables would by itself use up the limit below.
  const first = launch([], { DATA_DIR });
  await first.serving();
  first.child.kill("SIGTERM");
  await first.exited;
  // A limit on the size of its files makes the process's writes fail as on a full disk.
  const full = launch([], { DATA_DIR }, "trap '' XFSZ; ulimit -f 600");
  const link = await createRoom(await full.serving());
  const acknowledged = [];
  // Gathered as they come, since each reconnect clears the view's.
  const refusals = new Set();
  let speaker = null;
  for (let refused = null; !refused; ) {
    if (acknowledged.length % 25 === 0) {
      speaker = await enter(link, speaker?.account ?? "Ann");
      speaker.subscribe(() => refusals.add(speaker.view.refusal?.code));
    }
    const text = `line ${acknowledged.length}`;
    refused = await speaker.request({ type: "say", text });
    if (!refused) acknowledged.push(text);
  }
  expect(refusals).toContain("unavailable");
  expect((await fetch(new URL("/healthz", link))).status).toBe(200);
  full.child.kill("SIGKILL");
  expect((await full.exited).stderr).toMatch(/"level":50.*(disk|I\/O)/);

  const { log } = await (await serve({ DATA_DIR })).backend.rooms.snapshot(link.slice(-6));
  expect(acknowledged.length).toBeGreaterThan(5);
  expect(log.filter(({ kind }) => kind === "chat").map(({ text }) => text)).toEqual(acknowledged);
});
