import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRoom, until } from "@shadowdrop/client";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { TestServer } from "@shadowdrop/testing/server";
import { enter } from "@shadowdrop/testing/sessions";
import { skipOnWindows } from "@shadowdrop/testing/systems";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPiped } from "../testing/command";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const tokenFilesIn = (home) =>
  readdirSync(home, { recursive: true })
    .filter((name) => name.endsWith(".token"))
    .map((name) => join(home, name));

test("a second terminal is another guest, and one that was killed comes back to its seat", async (context) => {
  skipOnWindows(context, "modes of files");
  const home = scratchFolder();
  const link = await createRoom(server.url);
  const watcher = await enter(link, "Watcher");
  const first = startPiped([link, "--bot=1"], home);
  const seat = (await until(watcher, ({ room }) => room.seats[0]?.controller)).room.seats[0];
  await first.kill("SIGKILL");

  startPiped([link.toUpperCase(), "--bot=1"], home);
  await until(watcher, ({ room }) => room.seats[0].controller.page !== seat.controller.page);
  expect(watcher.view.room.seats[0].member).toBe(seat.member);

  const second = startPiped([link, "--bot=1"], home);
  await second.prints(/so this one is "bot Terminal bot, level 1 2"/, "stderr");
  await until(watcher, ({ room }) => room.round);
  expect(tokenFilesIn(home).map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a name is remembered, a signed-out token is replaced, and a damaged file is left alone", async () => {
  const home = scratchFolder();
  const link = await createRoom(server.url);
  const watcher = await enter(link, "Watcher");
  const visit = async (...options) => {
    const visitor = () =>
      watcher.view.room.members.find((each) => each.name !== "Watcher" && each.absentSince === null);
    await until(watcher, () => !visitor());
    const terminal = startPiped([link, ...options], home);
    await until(watcher, visitor);
    const { id, name } = visitor();
    return { id, name, stderr: (await terminal.kill()).stderr };
  };
  const ada = await visit("--name=Ada");
  expect(await visit()).toEqual({ id: ada.id, name: "Ada", stderr: "" });
  expect((await visit("--new-guest")).id).not.toBe(ada.id);

  const [file] = tokenFilesIn(home);
  const headers = { authorization: `Bearer ${readFileSync(file, "utf8").trim()}` };
  const { current } = await (await fetch(`${server.url}/api/me/devices`, { headers })).json();
  await fetch(`${server.url}/api/me/devices/${current}/sign-out`, { method: "POST", headers });
  expect((await visit()).stderr).toContain("a new guest takes its place");

  writeFileSync(file, "not a token");
  expect((await startPiped([link], home).finished).stderr).toContain(`${file} does not hold a token`);
  expect(readFileSync(file, "utf8")).toBe("not a token");
});
