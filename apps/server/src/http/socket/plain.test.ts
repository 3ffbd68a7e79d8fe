import { once } from "node:events";
import { get as httpGet } from "node:http";
import { get as httpsGet } from "node:https";
import { createInterface } from "node:readline";
import { createGuest, createRoom, createTournament, until } from "@shadowdrop/client";
import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { documentedSettings, NginxDaemon } from "@shadowdrop/testing/nginx";
import { eventually, rawSocket } from "@shadowdrop/testing/raw-socket";
import { misfits } from "@shadowdrop/testing/schemas";
import { describeCluster, describeWith } from "@shadowdrop/testing/services";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test } from "vitest";
import { setLimits } from "../../testing/limits";
import { serve } from "../../testing/server";
import { ADDRESS_LIMITS } from "../limits/limits";

const READY = { type: "ready", ready: true };
const apiOf = (link) => link.replace("/r/", "/api/rooms/");

/** Reads a room's events as `curl` would. */
async function follow(link, headers = {}) {
  const request = (link.startsWith("https") ? httpsGet : httpGet)(`${apiOf(link)}/events`, {
    headers,
    agent: false,
    rejectUnauthorized: false,
  });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, "response");
  const ended = new Promise((resolve) => response.on("close", () => resolve(response.complete)));
  const lines = [];
  createInterface(response)
    .on("line", (line) => lines.push(line))
    .on("error", () => undefined);
  const heard = () => lines.filter((line) => line.startsWith("data: ")).map((line) => JSON.parse(line.slice(6)));
  const find = (type) => eventually(() => heard().find((message) => message.type === type) ?? expect.fail(type));
  const error = () => ended.then(() => JSON.parse(lines.join("")).error.code);
  return { request, response, status: response.statusCode, lines, heard, find, error, ended };
}

/** Ann, at `link`, and Pia, who is plain and at `piasLink`, in a round. */
async function duel(link, piasLink = link) {
  setLimits(LIMITS, { countdownMs: 0 });
  const ann = await enter(link, "Ann");
  await ann.request({ type: "sit" });
  const pia = await rawSocket(piasLink);
  const frames = [];
  pia.socket.on("message", (data, isBinary) => frames.push(isBinary ? "bytes" : JSON.parse(data)));
  pia.hello({ token: (await createGuest(link.replace(/\/r\/\w+$/, ""), "Pia")).token, plain: true });
  for (const request of [{ type: "sit" }, READY]) expect(await pia.request(request)).toBeNull();
  await ann.request(READY);
  return { ann, pia, frames };
}

test("a round's traffic, snapshot and replay fit the schemas that the server gives", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const [events, bytes] = [await follow(link.toLowerCase()), await rawSocket(link)];
  bytes.hello({ watchOnly: true });
  const { ann, pia, frames } = await duel(link);
  await ann.request({ type: "say", text: "a\u2028b\n\ndata: c" });
  await until(ann, ({ phase }) => phase === "playing");
  topOut(ann);
  const { room } = await until(ann, ({ room }) => room.round.play.boards[0].toppedOutAt !== null);
  const sent = [
    { type: "ping", id: 1 },
    { type: "actions", round: 1, prevActionId: 0, actions: [[room.round.play.boards[0].toppedOutAt, "hardDrop"]] },
  ];
  for (const message of sent) pia.socket.send(JSON.stringify(message));
  expect(await events.find("result")).toEqual(await pia.next("result"));
  await until(ann, ({ room }) => room.round.replayStored);
  bytes.send({ type: "ping", id: 1 });
  bytes.send({ type: "backfill", position: 1e6 });
  await eventually(() => expect(bytes.heard.filter(({ type }) => type === "snapshot")).toHaveLength(2));

  const read = async (url) => (await fetch(url)).json();
  const replay = await read(`${origin}/api/replays/${room.round.id}?form=text`);
  expect(misfits("client-message", sent)).toEqual([]);
  expect(misfits("plain-message", [...frames, ...events.heard()])).toEqual([]);
  expect(misfits("relay-message", bytes.heard)).toEqual([]);
  expect(misfits("snapshot", [(await read(apiOf(link))).room])).toEqual([]);
  expect(misfits("replay", [replay])).toEqual([]);
  expect(misfits("replay", [{ ...replay, seed: -1 }])).toHaveLength(1);

  const { schemas } = await read(`${origin}/api/schemas`);
  expect(schemas).toHaveLength(6);
  for (const { url } of schemas) {
    const shipped = await import(`../../../../../packages/protocol/schemas/${url.split("/").at(-1).slice(0, -5)}.json`);
    expect(await read(origin + url)).toEqual(shipped.default);
  }
});

test("a socket that stops reading gets a few boards and then the latest", async () => {
  setLimits(RELAY_LIMITS, { tickMs: 10, boardsEveryMs: 1, boardsPulseMs: 1 });
  const link = await createRoom((await serve()).origin);
  const slow = await rawSocket(link);
  const pinged = once(slow.socket, "ping");
  slow.hello({ watchOnly: true, plain: true });
  await pinged;
  // Its answer follows the pong, which the server has therefore had.
  await slow.request(READY);
  slow.socket.pause();
  const { frames } = await duel(link);
  const boardsIn = (heard) => heard.filter(({ type }) => type === "boards");
  await eventually(() => expect(boardsIn(frames).length).toBeGreaterThan(5 * RELAY_LIMITS.unreadBoards));
  const { now } = boardsIn(frames).at(-10);
  slow.socket.resume();
  await eventually(() => expect(boardsIn(slow.heard).at(-1).now).toBeGreaterThan(now));
  expect(boardsIn(slow.heard).filter((boards) => boards.now < now)).toHaveLength(RELAY_LIMITS.unreadBoards);
});

test("events count as a socket, follow ALLOWED_ORIGINS, and end cleanly at shutdown", async () => {
  setLimits(ADDRESS_LIMITS, { sockets: 2 });
  const server = await serve({ ALLOWED_ORIGINS: "https://club.example" });
  const link = await createRoom(server.origin);
  const refusalOf = async (events) => [events.status, await events.error()];
  expect(await refusalOf(await follow(`${server.origin}/r/nope`))).toEqual([404, "unknownRoom"]);
  expect(await refusalOf(await follow(link, { origin: "https://other.example" }))).toEqual([403, "foreignOrigin"]);
  expect((await fetch(`${apiOf(link)}/events`, { method: "HEAD" })).status).toBe(200);

  const listed = await follow(link, { origin: "https://club.example" });
  expect(listed.response.headers).toMatchObject({
    "access-control-allow-origin": "https://club.example",
    "content-type": "text/event-stream; charset=utf-8",
  });
  const second = await follow(link);
  expect(await refusalOf(await follow(link))).toEqual([429, "tooFast"]);
  const socket = await rawSocket(link);
  socket.hello({ watchOnly: true });
  expect(await socket.refusal()).toBe("tooFast");

  setLimits(RELAY_LIMITS, { connectionsInRoom: 1 });
  second.request.destroy();
  await eventually(async () => expect(await refusalOf(await follow(link))).toEqual([503, "roomFull"]));
  expect((await server.backend.rooms.snapshot(link.slice(-6))).position).toBe(0);
  await server.close();
  expect(await listed.ended).toBe(true);
});

test("a plain follower of a tournament gets it whole each time, and only text", async () => {
  setLimits(RELAY_LIMITS, { wholeTournamentEveryMs: 200 });
  const { origin } = await serve();
  const { token } = await createGuest(origin, "Org");
  const link = await createTournament(origin, { name: "Cup", format: "knockout" }, token);
  const api = link.replace("/t/", "/api/tournaments/");
  const [plain, other] = [await rawSocket(api), await rawSocket(api)];
  const binary = [];
  plain.socket.on("message", (_, isBinary) => binary.push(isBinary));
  plain.hello({ watchOnly: true, plain: true });
  other.hello({ token });
  for (const { next } of [plain, other]) await next("welcome");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  for (const request of [
    { type: "join" },
    { type: "fillWithBots", upTo: 2, level: 1 },
    { type: "pair" },
    { type: "start" },
  ])
    await fetch(`${api}/requests`, { method: "POST", headers, body: JSON.stringify(request) });
  await eventually(() => expect(plain.heard.at(-1).tournament.stages).toHaveLength(1));
  plain.socket.send(JSON.stringify({ type: "ping", id: 1 }));
  await plain.next("pong");
  expect([binary.includes(true), plain.heard.some(({ type }) => type === "news")]).toEqual([false, false]);
  expect(misfits("tournament-message", [...plain.heard, ...other.heard])).toEqual([]);
});

describeWith(["nginx", "openssl"], "nginx", () => {
  test.each([
    ["the docs", (nginx, port) => nginx.start("localhost", [port]), "https", "/shadowdrop"],
    ["compose.cluster.yaml", (nginx, port) => nginx.startAsBalancer(port), "http", ""],
  ])("as in %s passes events on as they come, and comments in a quiet room", async (_, start, scheme, base) => {
    setLimits(RELAY_LIMITS, { keepAliveMs: 200 });
    const { origin } = await serve(documentedSettings("localhost"));
    const code = (await createRoom(origin)).slice(-6);
    const nginx = new NginxDaemon();
    onTestFinished(() => nginx.dispose());
    await start(nginx, new URL(origin).port);
    const events = await follow(`${scheme}://127.0.0.1:${nginx.port}${base}/r/${code}`);
    expect(await events.find("room")).toMatchObject({ code });
    await eventually(() => expect(events.lines).toContain(":"));
  });
});

describeCluster("through another node", (fresh) => {
  test("a plain client plays, and events flow until that node shuts down", async () => {
    const { env } = await fresh();
    const [owner, other] = [await serve(env), await serve(env)];
    const link = await createRoom(owner.origin);
    const forwarded = link.replace(owner.origin, other.origin);
    const { pia } = await duel(link, forwarded);
    const events = await follow(forwarded);
    await pia.next("boards");
    pia.send({ type: "actions", round: 1, prevActionId: 0, actions: [[0, "hardDrop"]] });
    const latest = (heard) => heard.findLast(({ type }) => type === "boards");
    await eventually(() =>
      expect([latest(pia.heard), latest(events.heard())]).toMatchObject([
        { seat: 1, boards: [{}, { pieces: 1, lastActionId: 1 }] },
        { seat: null, boards: [{}, { pieces: 1, lastActionId: 1 }] },
      ]),
    );
    await other.close();
    expect(await events.ended).toBe(true);
  });
});
