import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createGuest, createRoom, until } from "@shadowdrop/client";
import { decodeReplay, MAX_REPLAY_BYTES, verifyBytes } from "@shadowdrop/replay";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, test } from "vitest";
import { serve } from "../../testing/server";
import { ADDRESS_LIMITS } from "../limits/limits";

const json = async (...request) => (await fetch(...request)).json();
const bearer = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });
const post = (body, headers = {}) => ({
  method: "POST",
  body,
  headers: { "content-type": "application/json", ...headers },
});

test("a bare POST makes an empty room, whose page is there in any letter case", async () => {
  const { origin } = await serve();
  expect(await json(`${origin}/healthz`)).toEqual({ ok: true });
  for (const request of [{ method: "POST" }, post(""), post("{}")]) {
    const { code } = await json(`${origin}/api/rooms`, request);
    expect((await json(`${origin}/api/rooms/${code}`)).room).toMatchObject({ host: null, seats: [null, null] });
    const page = await fetch(`${origin}/r/${code.toLowerCase()}`);
    expect([page.status, page.url]).toEqual([200, `${origin}/r/${code}`]);
  }
});

test("what is not there is a 404: a page with a way on, or JSON with a code", async () => {
  const { origin } = await serve();
  for (const path of ["/r/AAAAAA", "/r/no", "/replay/none", "/nowhere"]) {
    const page = await fetch(origin + path);
    expect(page.status).toBe(404);
    expect(await page.text()).toContain('href="/"');
  }
  expect((await json(`${origin}/api/rooms/AAAAAA`)).error.code).toBe("unknownRoom");
  expect((await json(`${origin}/api/replays/none`)).error.code).toBe("unknownReplay");
});

test.each([
  [400, "JSON", post("{")],
  [400, "sit", post('{"sit":"yes"}')],
  [400, "at most 32", post(JSON.stringify({ name: "x".repeat(33) }))],
  [413, "too large", post(JSON.stringify({ name: "x".repeat(5000) }))],
  [401, "token", post("{}", { authorization: "Bearer guess" })],
  [403, "ALLOWED_ORIGINS", post("{}", { origin: "https://foe.example" })],
])("a bad request is answered %i, naming %s", async (status, cause, request) => {
  const response = await fetch(`${(await serve()).origin}/api/rooms`, request);
  expect(response.status).toBe(status);
  expect((await response.json()).error.message).toContain(cause);
});

test("a refusal's values come with its code and message", async () => {
  const { error } = await json(`${(await serve()).origin}/api/guests`, post(JSON.stringify({ name: "x".repeat(33) })));
  expect(error).toMatchObject({ code: "badText", values: { cause: "longName", most: 32 } });
});

test("the token is an HttpOnly cookie that is stored nowhere, and a name cannot break out of the page", async () => {
  const { origin, dataDir } = await serve();
  const name = "</script><img src=x>";
  const created = await fetch(`${origin}/api/rooms`, post(JSON.stringify({ name, sit: true })));
  const cookie = created.headers.get("set-cookie");
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);

  const page = await fetch(`${origin}/r/${(await created.json()).code}`, { headers: { cookie: cookie.split(";")[0] } });
  const html = await page.text();
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*(unsafe|upgrade))/);
  expect(html).not.toContain("<img src=x");
  expect(JSON.parse(/type="application\/json"[^>]*>(.*?)<\/script>/.exec(html)[1]).page.guest.name).toBe(name);

  const token = /=([^;]+)/.exec(cookie)[1];
  // Windows cannot read the log's index, which is locked and holds no rows.
  const stored = readdirSync(dataDir)
    .filter((file) => !file.endsWith("-shm"))
    .map((file) => readFileSync(join(dataDir, file), "latin1"))
    .join("");
  expect(stored).toContain(name);
  expect(stored + html).not.toContain(token);
});

test("an address that guesses codes learns nothing more, but a room's members still get in", async () => {
  const { origin } = await serve();
  const member = await createGuest(origin);
  const room = (await createRoom(origin, { token: member.token })).replace("/r/", "/api/rooms/");
  const status = async (...request) => (await fetch(...request)).status;
  for (let tries = 0; tries < ADDRESS_LIMITS.wrongCodes; tries++)
    expect(await status(`${origin}/api/rooms/AAAAAA`)).toBe(404);
  expect([await status(`${origin}/r/AAAAAA`), await status(room), await status(room, bearer(member))]).toEqual([
    429, 429, 200,
  ]);
});

test("sixty people behind one address are ordinary", async () => {
  const link = await createRoom((await serve()).origin);
  const sessions = await Promise.all(Array.from({ length: 60 }, (_, index) => enter(link, `Guest ${index}`)));
  const { room } = await until(sessions[0], (view) => view.room.members.length === 60);
  expect(room.members.filter(({ absentSince }) => absentSince !== null)).toEqual([]);
});

test("a finished round is stored, listed for its players and its room, and verifies in either form", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const [ann, bob] = [await enter(link, "Ann"), await enter(link, "Bob")];
  await ann.request({ type: "configure", settings: { handicap: [3, 0], arrival: "queued" } });
  await startRound(ann, bob);
  topOut(ann);
  const { round } = (await until(bob, ({ room }) => room.round.replayStored)).room;

  const record = { id: round.id, result: { winner: 1, reason: "topOut" } };
  expect((await json(`${origin}/api/me/rounds`, bearer(bob.account))).rounds).toMatchObject([record]);
  expect((await json(`${origin}/api/me/rounds`)).rounds).toEqual([]);
  expect((await json(`${link.replace("/r/", "/api/rooms/")}/history`)).matches).toMatchObject([
    { wins: [0, 1], rounds: [record] },
  ]);

  for (const [form, type] of [
    ["binary", "application/x-www-form-urlencoded"],
    ["text", "application/json"],
  ]) {
    const bytes = new Uint8Array(await (await fetch(`${origin}/api/replays/${round.id}?form=${form}`)).arrayBuffer());
    const { replay } = decodeReplay(bytes);
    expect(replay).toMatchObject({
      seed: round.seed,
      rules: { arrival: "queued" },
      players: [{ start: round.starts[0] }, { name: "Bob" }],
    });
    const verdict = await json(`${origin}/api/replays/verify`, post(bytes, { "content-type": type }));
    expect(verdict).toEqual(verifyBytes(bytes));
    expect(verdict).toMatchObject({ valid: true, result: record.result });
    const cut = await json(`${origin}/api/replays/verify`, { method: "POST", body: bytes.subarray(0, -5) });
    expect(cut).toMatchObject({ valid: false, error: { message: expect.any(String) } });
  }
});

test("an empty or oversized upload gets a verdict too", async () => {
  const verify = `${(await serve()).origin}/api/replays/verify`;
  expect((await json(verify, { method: "POST" })).valid).toBe(false);
  const response = await new Promise((resolve) => {
    const upload = request(verify, { method: "POST", headers: { "content-length": MAX_REPLAY_BYTES + 1 } }, resolve);
    upload.on("error", () => undefined).flushHeaders();
  });
  expect(response.statusCode).toBe(413);
  expect(JSON.parse(Buffer.concat(await response.toArray()))).toMatchObject({
    valid: false,
    error: { code: "tooLarge" },
  });
});

test("the OpenAPI document describes every API route", async () => {
  const { paths } = await json(`${(await serve()).origin}/api/openapi.json`);
  expect(paths["/api/rooms"].post.responses[200].content["application/json"].schema.required).toEqual(["code"]);
  expect(paths["/api/replays/verify"].post.requestBody.content).toHaveProperty(["application/octet-stream"]);
  for (const [path, methods] of Object.entries(paths)) {
    for (const operation of Object.values(methods)) expect(operation.summary, path).toBeTruthy();
  }
});
