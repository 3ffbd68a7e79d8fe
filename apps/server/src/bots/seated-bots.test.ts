import { createGuest, createRoom, parseRoomLink, until } from "@shadowdrop/client";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { expect, test, vi } from "vitest";
import { serve } from "../testing/server";
import { bot, tableOrder } from "../testing/tables";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });
const botIsReady = ({ room }) => room.seats[1]?.ready;

async function roomWithBot(server, level = 5) {
  const guest = await createGuest(server.origin, "Host");
  const link = await createRoom(server.origin, { token: guest.token, sit: true });
  const host = await enter(link, guest);
  expect(await host.request({ type: "seatBot", level })).toBeNull();
  return { host, link, code: parseRoomLink(link).code };
}

const botConnections = (server, code) =>
  [...server.backend.relay.running.get(code).audience.connections].filter(({ visitor }) => visitor.isBot).length;

test("a seated bot gets ready, plays on through a restart of the relay, wins and is ready again", async () => {
  const first = await serve();
  const { host } = await roomWithBot(first);
  await host.request({ type: "ready", ready: true });
  const botPieces = ({ room }) => room.round?.play.boards[1].pieces;
  await until(host, (view) => botPieces(view) >= 2);

  await first.close();
  await until(host, (view) => view.connection !== "live");
  const second = await serve({ DATA_DIR: first.dataDir, PORT: new URL(first.origin).port });
  const before = botPieces(await until(host, (view) => view.connection === "live"));
  await until(host, (view) => botPieces(view) >= before + 3);

  topOut(host);
  const { room } = await until(host, (view) => view.phase === "ended" && botIsReady(view));
  expect(room.round.result).toEqual({ winner: 1, reason: "topOut" });
  expect([...first.logged, ...second.logged].filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
});

test("a bot stops when its seat is freed, and another can take its place", async () => {
  const server = await serve();
  const { host, code } = await roomWithBot(server);
  await until(host, botIsReady);
  expect(botConnections(server, code)).toBe(1);
  await host.request({ type: "freeSeat", seat: 1 });
  await eventually(() => expect(botConnections(server, code)).toBe(0));
  expect(await host.request({ type: "seatBot", level: 2 })).toBeNull();
  expect((await until(host, botIsReady)).room.seats[1].member).toBe("bot-2");
});

test("a bot leaves an empty room idle, does not load it again, and comes back with a person", async () => {
  const server = await serve();
  const { relay, now } = server.backend;
  const { host, link, code } = await roomWithBot(server);
  await until(host, botIsReady);
  host.close();
  await eventually(() => expect(botConnections(server, code)).toBe(0));
  await eventually(() => expect(relay.running.get(code).isIdle(now() + RELAY_LIMITS.idleMs)).toBe(true));
  await relay.release(code);

  // The thread works in order, so by the time that this bot is ready it has dealt with the other.
  await until((await roomWithBot(server)).host, botIsReady);
  expect(relay.running.has(code)).toBe(false);
  await enter(link, host.account);
  await eventually(() => expect(botConnections(server, code)).toBe(1));
});

test("a bot beyond the limit says so, and gets ready when another has finished", async () => {
  const server = await serve();
  const hosts = [];
  for (let i = 0; i <= RELAY_LIMITS.bots; i++) hosts.push((await roomWithBot(server, 1)).host);
  const last = hosts.pop();
  await Promise.all(hosts.map((host) => until(host, botIsReady)));
  const { room } = await until(last, (view) => view.room.log.at(-1).kind === "chat");
  expect(room.log.at(-1).text).toContain("as many bots as it can");
  expect(room.seats[1].ready).toBe(false);
  expect(server.logged.filter((line) => line.includes("A bot has to wait"))).toHaveLength(1);

  hosts[0].close();
  await until(last, botIsReady);
});

test("tables of two bots leave places for people's bots, and wait their turn without starting a round", async () => {
  const server = await serve();
  const { rooms } = server.backend;
  const tables = RELAY_LIMITS.botTables;
  const orders = Array.from({ length: tables + 1 }, (_, i) => tableOrder(i, [bot(1, 2 * i), bot(1, 2 * i + 1)]));
  // Paused, so that the first can be closed with no round to finish.
  orders[0].clock = { remainingMs: 60_000, running: false, at: 0 };
  for (const order of orders) await rooms.direct(order);
  await until((await roomWithBot(server)).host, botIsReady);
  expect(await rooms.direct(orders[0])).toMatchObject({ inRound: false });
  expect(await rooms.direct(orders[tables])).toMatchObject({ inRound: false });

  await rooms.direct({ ...orders[0], isClosed: true });
  await eventually(async () => expect(await rooms.direct(orders[tables])).toMatchObject({ inRound: true }));
});
