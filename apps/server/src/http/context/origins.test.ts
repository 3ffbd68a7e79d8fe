import { createRoom, openRoom, until } from "@shadowdrop/client";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { serve } from "../../testing/server";
import { PROCESS_LIMITS } from "../limits/limits";
import { Origins } from "./origins";

const [FRIEND, FOE] = ["https://friend.example", "https://foe.example"];
const readerOf = (response) => response.headers.get("access-control-allow-origin");

test("a listed origin can read the API, and any other only the name of the setting", async () => {
  const server = await serve({ ALLOWED_ORIGINS: `${FRIEND}/` });
  const code = (await createRoom(server.origin)).slice(-6);
  const ask = (origin, method, path, headers = {}) =>
    fetch(server.origin + path, { method, headers: { origin, ...headers } });

  for (const route of [
    ["GET", `/api/rooms/${code}`],
    ["POST", "/api/rooms"],
    ["GET", "/healthz"],
  ]) {
    const [friend, foe] = [await ask(FRIEND, ...route), await ask(FOE, ...route)];
    expect([friend.status, readerOf(friend), foe.status, readerOf(foe)]).toEqual([200, FRIEND, 403, FOE]);
    expect((await foe.json()).error).toMatchObject({
      code: "foreignOrigin",
      message: expect.stringContaining(`Add ${FOE} to the server's ALLOWED_ORIGINS`),
    });
    for (const header of ["access-control-allow-credentials", "set-cookie", "x-ratelimit-remaining"])
      expect(foe.headers.get(header)).toBeNull();
  }
  const preflight = { "access-control-request-method": "POST" };
  expect(readerOf(await ask(FOE, "OPTIONS", "/api/rooms", preflight))).toBe(FOE);
  expect(readerOf(await ask(FOE, "OPTIONS", "/", preflight))).toBeNull();
  for (const path of [`/r/${code}`, `/%61pi/rooms/${code}`]) expect(readerOf(await ask(FOE, "GET", path))).toBeNull();
  expect((await (await ask("null", "GET", "/api/rooms")).json()).error.message).toContain("Serve the page over http");
  expect(server.logged.filter((line) => line.includes(`${FOE} to the server's ALLOWED_ORIGINS`))).toHaveLength(1);
});

test("a session on an unlisted origin ends, and says why in its view and in the console", async () => {
  const link = await createRoom((await serve()).origin);
  const printed = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  class FromFoe extends WebSocket {
    constructor(url) {
      super(url, { origin: FOE });
    }
  }
  const session = openRoom(link, { watchOnly: true, WebSocket: FromFoe });
  await expect(until(session, ({ room }) => room)).rejects.toThrow("ALLOWED_ORIGINS");
  expect(printed.mock.calls).toEqual([[expect.stringContaining("ALLOWED_ORIGINS")]]);
});

test("the log hears of only so many origins in an hour", () => {
  const lines = [];
  let now = 0;
  const origins = new Origins({}, { warn: (line) => lines.push(line) }, () => now);
  for (let site = 0; site < 100; site++) origins.refuse({ headers: { origin: `https://${site}.example` } });
  expect(lines).toHaveLength(PROCESS_LIMITS.originWarnings);
  now = 3_600_000;
  origins.refuse({ headers: { origin: FOE } });
  expect(lines.at(-1)).toContain(FOE);
});
