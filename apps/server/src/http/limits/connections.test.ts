import { channel } from "node:diagnostics_channel";
import { once } from "node:events";
import { ServerResponse } from "node:http";
import { connect } from "node:net";
import { createRoom } from "@shadowdrop/client";
import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { eventually, rawSocket } from "@shadowdrop/testing/raw-socket";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test, vi } from "vitest";
import { BEHIND_PROXY, from, setLimits } from "../../testing/limits";
import { serve } from "../../testing/server";
import { PROCESS_LIMITS } from "./limits";

const MIB = 1024 * 1024;

/** A connection that asks for `paths` all at once and reads nothing until it is resumed. */
function pipeline({ origin }, paths, address = "192.0.2.1") {
  const socket = connect(Number(new URL(origin).port), "127.0.0.1").on("error", () => undefined);
  onTestFinished(() => void socket.destroy());
  socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: ${address}\r\n\r\n`).join(""));
  return socket.pause();
}

/** Resolves to whether it got `length` bytes before it was cut off. */
function readsAll(socket, length) {
  return new Promise((resolve) => {
    socket.on("data", () => socket.bytesRead >= length && resolve(true)).on("close", () => resolve(false));
    socket.resume();
  });
}

/** A server with a replay that is far more than the kernel will take off its hands. */
async function withLargeReplay() {
  const server = await serve(BEHIND_PROXY);
  const reads = vi.spyOn(server.backend.archive, "replay").mockResolvedValue(new Uint8Array(12 * MIB));
  return { server, reads, path: "/api/replays/large" };
}

test("pipelined requests are answered in order, each only when the one before has been read", async () => {
  const { server, reads, path } = await withLargeReplay();
  const socket = pipeline(server, [`${path}1`, `${path}2`, `${path}3`]);
  await eventually(() => expect(reads).toHaveBeenCalled());
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
  expect(reads).toHaveBeenCalledTimes(1);
  expect(await readsAll(socket, 36 * MIB)).toBe(true);
  expect(reads.mock.calls.flat()).toEqual(["large1", "large2", "large3"]);
});

test("a connection that pipelines 1,800 pages is cut off with few of them made, and others are served", async () => {
  const server = await serve();
  const link = await createRoom(server.origin);
  const reads = vi.spyOn(server.backend.rooms, "snapshot");
  const socket = pipeline(server, Array(1800).fill(new URL(link).pathname));
  expect(await readsAll(socket, Number.POSITIVE_INFINITY)).toBe(false);
  expect(reads.mock.calls.length).toBeLessThan(50);
  expect((await fetch(link)).status).toBe(200);
});

test("many connections that pipeline at once are cut off before Node makes requests of it all", async () => {
  const server = await serve();
  const sockets = Array.from({ length: 10 }, () => pipeline(server, ["/healthz"]));
  await Promise.all(sockets.map((socket) => readsAll(socket, 1)));
  const made = vi.fn();
  const requests = channel("http.server.request.start");
  requests.subscribe(made);
  onTestFinished(() => void requests.unsubscribe(made));
  for (const socket of sockets) socket.write("GET / HTTP/1.1\r\nHost: x\r\n\r\n".repeat(1800));
  await Promise.all(sockets.map((socket) => readsAll(socket, Number.POSITIVE_INFINITY)));
  expect(made.mock.calls.length).toBeGreaterThan(PROCESS_LIMITS.pipelinedAtOnce);
  expect(made.mock.calls.length).toBeLessThan(1800);
});

test.each(["/r/", "/api/rooms/"])("answers at %s that waited for the same thing are made one by one", async (path) => {
  const server = await serve();
  const room = await server.backend.rooms.snapshot((await createRoom(server.origin)).slice(-6));
  const waiting = [];
  vi.spyOn(server.backend.rooms, "snapshot").mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
  const sockets = Array.from({ length: 20 }, () => pipeline(server, [path + room.code]));
  await eventually(() => expect(waiting).toHaveLength(sockets.length));

  const ends = vi.spyOn(ServerResponse.prototype, "end");
  onTestFinished(() => ends.mockRestore());
  const endedBefore = [];
  const toJSON = () => endedBefore.push(ends.mock.calls.length) && room.code;
  for (const resolve of waiting) resolve({ ...room, host: { toJSON } });
  await Promise.all(sockets.map((socket) => readsAll(socket, 1)));
  expect(new Set(endedBefore).size).toBe(sockets.length);
});

test("past the bound on unread answers, the address that holds most loses its oldest", async () => {
  setLimits(PROCESS_LIMITS, { unreadBytes: 40 * MIB });
  const { server, reads, path } = await withLargeReplay();
  const sockets = [];
  for (const address of ["192.0.2.9", "2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4"]) {
    sockets.push(pipeline(server, [path], address));
    await eventually(() => expect(reads).toHaveBeenCalledTimes(sockets.length));
  }
  expect(await Promise.all(sockets.map((socket) => readsAll(socket, 12 * MIB)))).toEqual([
    true,
    false,
    false,
    true,
    true,
  ]);
});

test("what a room's socket has not read counts too", async () => {
  setLimits(PROCESS_LIMITS, { unreadBytes: MIB });
  setLimits(RELAY_LIMITS, { unreadBytes: Number.POSITIVE_INFINITY, requests: [1000, 0] });
  const { origin, backend } = await serve();
  const link = await createRoom(origin);
  const ann = await enter(link, "Ann");
  const text = "😀".repeat(LIMITS.messageLength);
  for (let line = 0; line < LIMITS.logLines; line++) await ann.request({ type: "say", text });
  const deaf = await rawSocket(link);
  deaf.hello({ token: ann.account.token });
  await deaf.next("welcome");
  deaf.socket.pause();
  for (let asked = 0; asked < 200; asked++) deaf.send({ type: "backfill", position: 2 ** 40 });
  await eventually(() => expect(backend.relay.running.get(link.slice(-6)).audience.connections.size).toBe(1));
  expect(await ann.request({ type: "sit" })).toBeNull();
});

test("a connection on which nothing moves is closed", async () => {
  setLimits(PROCESS_LIMITS, { stallMs: 50 });
  await once(pipeline(await serve(), []).resume(), "close");
});

test("too many connections push out the oldest, and not the newcomer or a player", async () => {
  setLimits(PROCESS_LIMITS, { connections: 5, stallMs: 0 });
  const server = await serve();
  const ann = await enter(await createRoom(server.origin), "Ann");
  const states = new Set();
  ann.subscribe(({ connection }) => states.add(connection));
  const idle = Array.from({ length: 20 }, () => pipeline(server, []).resume());
  await eventually(() => expect(idle.filter(({ destroyed }) => !destroyed)).toHaveLength(5));
  expect(await readsAll(pipeline(server, ["/healthz"]), 1)).toBe(true);
  expect(await ann.request({ type: "sit" })).toBeNull();
  expect([...states]).toEqual(["live"]);
});

test("sockets that never say hello give way to those of other addresses", async () => {
  setLimits(PROCESS_LIMITS, { silentSockets: 3 });
  const { origin } = await serve(BEHIND_PROXY);
  const link = await createRoom(origin);
  const slow = await rawSocket(link, from("192.0.2.9"));
  const silent = [];
  while (silent.length < 6) silent.push(await rawSocket(link, from("192.0.2.1")));
  for (const socket of silent.slice(0, 4)) expect(await socket.refusal()).toBe("tooFast");
  slow.hello({ token: "t".repeat(43) });
  await slow.next("welcome");
});
