import { boardAt, cellsOf, DEFAULT_RULES, previewOf, printStack } from "@shadowdrop/engine";
import { LIMITS, lastActionId } from "@shadowdrop/protocol";
import { misfits } from "@shadowdrop/testing/schemas";
import { expect, onTestFinished, test, vi } from "vitest";
import { playing, startWorld, Table, topOut } from "../testing/table";
import { Wire } from "../world/wire";

const READY = { type: "ready", ready: true } as const;

/** A plain client. Whatever it hears in a test is held to the published schema. */
async function connect(table, name, hello = {}) {
  const { world } = table;
  const device = world.devices.get(name.toLowerCase()) ?? world.device(name);
  const heard = [];
  const send = (message) => wire.send(JSON.stringify(message));
  const wire = new Wire(device, table.code, {
    opened: () =>
      send({ type: "hello", version: 1, plain: true, tab: "t", page: "p", position: null, fresh: true, ...hello }),
    received: (frame) => heard.push(JSON.parse(frame)),
    closed: () => undefined,
  });
  world.witness.rogues.add(wire);
  device.trouble(Number.POSITIVE_INFINITY);
  onTestFinished(() => expect(misfits("plain-message", heard)).toEqual([]));
  const all = (type) => heard.filter((message) => message.type === type);
  const last = (type) => all(type).at(-1);
  const next = async (type) => {
    const { length } = all(type);
    await world.until(() => all(type).length > length);
    return last(type);
  };
  await next("welcome");

  const ask = async (request) => {
    send({ type: "request", id: 1, request });
    return (await next("reply")).refusal;
  };
  const own = () => last("boards").boards[last("boards").seat];
  const batch = (prevActionId, actions) =>
    send({ type: "actions", round: last("boards").round, prevActionId, actions });
  /** As the docs say: timed by the latest boards, and one batch at a time. */
  const act = async (...names) => {
    const { now, startsAt } = last("boards");
    const start = Math.max(now - startsAt, own().lastActionId);
    batch(
      own().lastActionId,
      names.map((name, index) => [start + index, name]),
    );
    await world.until(() => own().lastActionId === start + names.length);
  };
  const inPlay = () => world.until(() => last("boards")?.now >= last("boards")?.startsAt);
  return { wire, heard, send, all, last, next, ask, own, batch, act, inPlay };
}

/** Ann's page against Pia, who is plain and in seat 1. */
async function duel(settings = {}) {
  const table = await Table.open();
  const ann = await table.sit("Ann");
  await table.ask(ann, { type: "configure", settings });
  const pia = await connect(table, "Pia");
  await pia.ask({ type: "sit" });
  await pia.ask(READY);
  await table.startRound(ann);
  await pia.inPlay();
  return { table, world: table.world, ann, pia };
}

const gapsOf = (messages) => messages.slice(1).map(({ now }, index) => now - messages[index].now);

test.each([{}, { attack: "bonus", arrival: "queued", handicap: [0, 3] }])(
  "a client with no rules plays a round under %j, and is never late",
  async (settings) => {
    const { table, world, ann, pia } = await duel({ ...settings, firstTo: 1 });
    const attacked = table.attack(ann);
    world.scheduler.after(0, function tick() {
      const { now, startsAt, result } = pia.last("boards");
      if (result || pia.own().owed > 0) return;
      pia.batch(pia.own().lastActionId, [[Math.max(now - startsAt, pia.own().lastActionId), "tick"]]);
      world.scheduler.after(500, tick);
    });
    await attacked;
    await world.until(() => pia.own().owed === 1);
    await pia.next("boards");
    await pia.act("receive", "hold", "rotateCw");
    const board = table.round.play.boards[1];
    expect(board.rowsReceived).toBeGreaterThan(0);
    expect(pia.own()).toMatchObject({
      rows: printStack(board),
      piece: { kind: board.piece.kind, cells: cellsOf(board.piece) },
      hold: board.hold,
      next: previewOf(board),
      owed: 0,
      lastActionId: lastActionId(board),
      waiting: settings.arrival ? board.rowsReceived : 0,
    });
    const { locksAt } = pia.own();
    expect([locksAt - 1, locksAt].map((time) => boardAt(board, time).pieces - board.pieces)).toEqual([0, 1]);

    topOut(ann);
    while (!pia.last("boards").result) await pia.act("tick");
    await world.run(1000);
    const { id, players } = table.round;
    const result = { winner: 1, reason: "topOut" };
    expect(pia.heard.slice(pia.heard.lastIndexOf(pia.last("boards"))).slice(0, 3)).toMatchObject([
      { type: "boards", result, boards: [{ piece: null, locksAt: null }, {}] },
      { type: "result", round: 1, ...result, players, latenessMs: [0, 0], replay: id },
      { type: "matchResult", winner: 1, reason: "goal", wins: [0, 1] },
    ]);
    expect([pia.all("result").length, pia.all("refusal")]).toEqual([1, []]);
    expect(pia.all("log").flatMap(({ lines }) => lines)).toEqual(table.room.log);
  },
);

test("boards come at most 20 times a second, at least twice in a round, and not at all after it", async () => {
  const { table, world, ann, pia } = await duel();
  const watcher = await connect(table, "Wes", { watchOnly: true });
  await world.run(1500);
  for (let count = 0; count < 100; count++) {
    pia.batch(count === 0 ? 0 : 1000 + count, [[1000 + count, "tick"]]);
    await world.run(12);
  }
  await table.ask(ann, { type: "resign", round: 1 });
  await world.run(3000);
  for (const client of [pia, watcher]) {
    const boards = client.all("boards");
    expect(Math.min(...gapsOf(boards))).toBeGreaterThanOrEqual(50);
    expect(Math.max(...gapsOf(boards))).toBeLessThan(500);
    expect(boards.filter(({ result }) => result)).toMatchObject([{ boards: [{}, { lastActionId: 1100 }] }]);
  }
  expect([pia.last("boards").seat, watcher.last("boards").seat]).toEqual([1, null]);
});

test("actions get the same checks as bytes do, and a silent client forfeits", async () => {
  const { table, pia } = await duel();
  await pia.act("left");
  const { lastActionId: id } = pia.own();
  const refused = async (prevActionId, actions) => {
    pia.batch(prevActionId, actions);
    return (await pia.next("refusal")).refusal;
  };
  const malformed = (words) => ({ code: "malformed", message: expect.stringContaining(words) });
  const illegal = (fault) => ({ code: "illegalAction", values: { fault } });
  const many = (length, name) => Array.from({ length }, (_, index) => [id + index, name]);
  expect(await refused(id, [[60_000, "left"]])).toMatchObject({ code: "tooEarly" });
  expect(await refused(id + 1, [[id + 5, "left"]])).toMatchObject({ code: "detached", values: { lastActionId: id } });
  expect(await refused(id, [[id, "receive"]])).toMatchObject(illegal("nothingToReceive"));
  expect(await refused(id, many(2, "left").reverse())).toMatchObject(illegal("timeNotIncreasing"));
  expect(await refused(id, many(40, "hardDrop"))).toMatchObject(illegal("afterTopOut"));
  expect(await refused(id, many(LIMITS.batchActions + 1, "tick"))).toMatchObject(malformed("at most 1000"));
  expect(await refused(id, [[id + 0.5, "left"]])).toMatchObject(malformed("actions.0.0: A time is a whole number"));
  expect(await refused(id, [[1.8e12, "left"]])).toMatchObject(malformed("since the round's startsAt"));
  expect(await refused(id, [[id, "drop"]])).toMatchObject(malformed('"hardDrop"'));
  expect(await refused(id, [id, "left"])).toMatchObject(malformed("a time and a name"));
  expect(lastActionId(table.round.play.boards[1])).toBe(id);

  expect(await pia.next("result")).toMatchObject({ winner: 0, reason: "forfeit" });
  expect(pia.last("seats").seats[1].lateness.spentMs).toBeGreaterThanOrEqual(LIMITS.latenessMs);
});

test("a client that reconnects, or outlasts a crash, is told everything again and plays on", async () => {
  const { table, world, pia } = await duel();
  await pia.act("hardDrop");
  world.machine.crash(500);
  await world.run(1000);
  const again = await connect(table, "Pia", { fresh: false, position: 3 });
  expect(again.heard.slice(0, 6).map(({ type }) => type)).toEqual([
    "room",
    "seats",
    "clock",
    "log",
    "boards",
    "welcome",
  ]);
  expect(again.own()).toEqual(pia.own());
  await again.act("hardDrop");
  expect(again.own().pieces).toBe(2);

  const elsewhere = await connect(table, "Pia", { tab: "t2", page: "p2" });
  expect(elsewhere.last("boards").seat).toBeNull();
  await elsewhere.ask({ type: "takeControl" });
  await world.run(200);
  expect([again, elsewhere].map(({ last }) => last("boards").seat)).toEqual([null, 1]);
});

test("a result is told even if the queue takes the seat in the same instant, but not to a newcomer", async () => {
  const table = await Table.open();
  const [ann, ben, cy] = [await table.sit("Ann"), await table.sit("Ben"), await table.join("Cy")];
  await table.ask(ann, { type: "configure", settings: { winnerStays: true } });
  await table.ask(cy, { type: "queue", queued: true });
  const watcher = await connect(table, "Wes", { watchOnly: true });
  expect(watcher.last("room")).toMatchObject({ host: { name: "Ann" }, spectators: 1, queue: [{ name: "Cy" }] });
  await table.startRound(ann, ben);
  await table.ask(ben, { type: "stand" });
  await table.world.run(200);
  expect(table.room.round).toBeNull();
  expect(watcher.all("result")).toMatchObject([{ winner: 0, reason: "resign", players: [{}, { name: "Ben" }] }]);
  expect(watcher.all("matchResult")).toMatchObject([{ winner: 0, wins: [1, 0] }]);
  expect(watcher.last("seats").seats).toMatchObject([{ name: "Ann" }, { name: "Cy" }]);
  expect((await connect(table, "Zoe")).all("result")).toEqual([]);
});

test("the clock is told as it changes, and a ping is answered in text", async () => {
  const table = await Table.open();
  const pia = await connect(table, "Pia");
  await pia.ask({ type: "sit" });
  await pia.ask({ type: "clock", command: { type: "set", ms: 5000 } });
  await pia.ask({ type: "clock", command: { type: "start" } });
  expect(pia.last("clock")).toMatchObject({ running: true });
  const { now, remainingMs } = pia.last("clock");
  await table.world.run(1000);
  pia.send({ type: "ping", id: 7 });
  const pong = await pia.next("pong");
  expect([pong.id, pong.now + pong.clock.remainingMs]).toEqual([7, now + remainingMs]);
  expect(await pia.next("clock")).toMatchObject({ remainingMs: 0, running: false });
});

test("at a tournament's table it is seated from the start, and hears the table's result", async () => {
  const world = startWorld();
  const players = ["Ann", "Pia"].map((name) => ({ id: name.toLowerCase(), name, botLevel: null }));
  const place = { tournament: { code: "CUP234", name: "Cup" }, stage: 1, number: 1 };
  const terms = { rules: { ...DEFAULT_RULES, attack: "bonus" }, firstTo: 1, rated: false, mayDraw: true, clock: null };
  const order = { id: "1", room: "TAB234", revision: 1, players, graceMs: 60_000, isClosed: false, ...place, ...terms };
  await world.wait(world.machine.relay.direct(order));
  const table = new Table(world, order.room);
  const [ann, pia] = [await table.join("Ann"), await connect(table, "Pia")];
  expect(pia.last("seats").seat).toBe(1);
  await pia.ask(READY);
  await table.startRound(ann);
  await pia.inPlay();
  while (pia.own().piece) await pia.act("hardDrop");
  await world.until(() => pia.last("room").table.result);
  expect(pia.last("room").table).toMatchObject({ ...place, result: { winner: 0, score: [1, 0] } });
});

test("boards are encoded once for any number of watchers, and never for none", async () => {
  const { table, world } = await playing();
  const stringify = vi.spyOn(JSON, "stringify");
  onTestFinished(() => stringify.mockRestore());
  const encodings = async () => {
    stringify.mockClear();
    await world.run(2000);
    return stringify.mock.calls.filter(([value]) => value?.type === "boards").length;
  };
  expect(await encodings()).toBe(0);
  const watchers = [];
  for (let count = 0; count < 40; count++) watchers.push(await connect(table, `W${count}`, { watchOnly: true }));
  const before = watchers.map(({ all }) => all("boards").length);
  // One for each tick at most.
  expect(await encodings()).toBeLessThanOrEqual(20);
  expect(watchers.every(({ all }, index) => all("boards").length >= before[index] + 4)).toBe(true);
  for (const { wire } of watchers) wire.close();
  await world.run(1000);
  expect(await encodings()).toBe(0);
});
