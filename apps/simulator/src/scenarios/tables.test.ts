import { endsAt, MAX_COUNTDOWN_MS } from "@shadowdrop/clock";
import { DEFAULT_RULES, mulberry32 } from "@shadowdrop/engine";
import { LIMITS, liveRound, type Request, reduceRoom, type TableOrder } from "@shadowdrop/protocol";
import { describe, expect, test } from "vitest";
import { keepPlaying, startWorld, Table, topOut } from "../testing/table";
import type { Device } from "../world/device";
import { Page } from "../world/page";

const GRACE_MS = 180_000;
const person = (name: string, id = name.toLowerCase()) => ({ id, name, botLevel: null });
const READY = { type: "ready", ready: true } as const;

/** Ann against Ben, first to 2, with `stageMs` on the clock if it is given. */
async function open({ stageMs, ...terms }: Partial<TableOrder> & { stageMs?: number } = {}) {
  const world = startWorld();
  const { now } = world.machine;
  const running = (remainingMs: number, at = now()) => ({ remainingMs, running: true, at });
  let order = {
    id: "CUP234-1-1",
    room: "TAB234",
    tournament: { code: "CUP234", name: "Club cup" },
    stage: 1,
    number: 1,
    revision: 1,
    players: [person("Ann"), person("Ben")],
    rules: DEFAULT_RULES,
    firstTo: 2,
    rated: false,
    mayDraw: true,
    graceMs: GRACE_MS,
    clock: stageMs === undefined ? null : running(stageMs),
    isClosed: false,
    ...terms,
  } as TableOrder;
  const give = (given: TableOrder) => world.wait(world.machine.relay.direct(given));
  const direct = (change: object = {}) => {
    order = { ...order, revision: order.revision + 1, ...change };
    return give(order);
  };
  const first = order;
  const openedAt = now();
  await give(order);
  const table = new Table(world, order.room);
  const filed = () => world.disk.tables.get(order.id)?.result;
  return {
    world,
    table,
    first,
    now,
    openedAt,
    give,
    direct,
    running,
    filed,
    pause: (remainingMs: number) => direct({ clock: { remainingMs, running: false, at: now() } }),
    result: async (withinMs = 600_000) => {
      await world.until(filed, withinMs);
      return filed();
    },
    decidedAt: () => table.history.events("tableDecided")[0].at,
  };
}

async function met(terms?: Parameters<typeof open>[0]) {
  const cup = await open(terms);
  const [ann, ben] = [await cup.table.join("Ann"), await cup.table.join("Ben")];
  const lose = async (loser: Page, pages = [ann, ben]) => {
    await cup.table.startRound(...pages);
    topOut(loser);
    await cup.table.roundEnd();
  };
  return { ...cup, ann, ben, lose };
}

describe("an order", () => {
  test("opens one room with both seats reserved, and logs nothing when it is repeated or old", async () => {
    const { world, table, direct, give, first, openedAt } = await open({ stageMs: 600_000 });
    const { writes } = world.disk;
    expect(await direct()).toEqual({
      score: [0, 0],
      present: [false, false],
      came: [false, false],
      late: [false, false],
      inRound: false,
      isOver: false,
      forfeitsAt: expect.closeTo(openedAt + GRACE_MS, -2),
    });
    await give({ ...first, isClosed: true });
    expect(world.disk.writes).toBe(writes);
    expect(table.room.seats.map((each) => each.member)).toEqual(["ann", "ben"]);
  });

  test("is told when its code is another room's or another table's, and two at once open one room", async () => {
    const { world, give, first } = await open();
    const { code } = await Table.open(world);
    expect(await give({ ...first, id: "other", room: code })).toBe("taken");
    expect(await give({ ...first, id: "other" })).toBe("taken");
    const twice = [1, 2].map(() => world.machine.relay.direct({ ...first, id: "other", room: "TAB235" }));
    expect(await world.wait(Promise.all(twice))).not.toContain("taken");
    expect(new Table(world, "TAB235").history.events("tableOrdered")).toHaveLength(1);
  });

  test("rates a table of people, and never one with a bot", async () => {
    expect((await open({ rated: true })).table.room.settings.rated).toBe(true);
    const players = [person("Ann"), { id: "bot-3-12", name: "Bot 12", botLevel: 3 }] as const;
    expect((await open({ rated: true, players })).table.room.settings.rated).toBe(false);
  });
});

describe("powers", () => {
  test("nobody has a host's, or the clock; anyone may watch and chat", async () => {
    const { world, table, ann } = await met({ stageMs: 600_000 });
    const cat = await table.join("Cat");
    const requests: Request[] = [
      { type: "clock", command: { type: "pause" } },
      { type: "configure", settings: { firstTo: 1 } },
      { type: "freeSeat", seat: 1 },
      { type: "endMatch" },
      { type: "seatBot", level: 1 },
      { type: "queue", queued: true },
      { type: "mute", member: "ben", muted: true },
      { type: "remove", member: "ben" },
      { type: "makeHost", member: "ben" },
    ];
    for (const page of [ann, cat])
      for (const request of requests) expect(await table.ask(page, request)).toBe("atTable");
    expect(await table.ask(cat, { type: "sit" })).toBe("atTable");
    expect(await table.ask(ann, { type: "rename", name: "Ben" })).toBe("atTable");
    expect(await table.ask(cat, { type: "say", text: "Good luck" })).toBeNull();
    await world.run(LIMITS.hostAbsenceMs + 1000);
    expect(table.room.host).toBe("");
    await table.audit();
  });

  test("a player has the name in the order, and nobody else can take it", async () => {
    const { table } = await open({ players: [person("Cat", "ann"), person("Ben")] });
    await table.join("Cat");
    await table.join("Ann");
    expect(table.room.members.map(({ name }) => name)).toEqual(["Cat", "Ben", "Cat (2)"]);
  });

  test.each(["stand", "leave"] as const)("to %s resigns the round in play and keeps the seat", async (type) => {
    const { table, ann, ben } = await met();
    await table.startRound(ann, ben);
    await table.ask(ann, { type });
    expect(table.room.match).toMatchObject({ wins: [0, 1], result: null });
    expect(table.room.seats[0]).toMatchObject({ member: "ann", leaving: false });
  });
});

describe("the clock", () => {
  test("ends exactly when the order's does, however late or early that arrives, through a pause and a change", async () => {
    const { world, table, direct, running, pause, now } = await met({ stageMs: 600_000 });
    const end = () => endsAt(table.room.clock.countdown);
    for (const clock of [
      running(600_000, now() - 7321),
      running(90_000, now() + 2000),
      running(MAX_COUNTDOWN_MS + 2000),
    ]) {
      await direct({ clock });
      await world.run(2500);
      expect(end()).toBe(endsAt(clock));
    }
    await pause(123_456);
    expect(table.room.clock.countdown).toMatchObject({ remainingMs: 123_456, running: false });
    await table.audit();
  });

  test("at zero the round in play is finished and the leader wins", async () => {
    const { world, table, ann, ben, result } = await met({ stageMs: 6000 });
    await table.startRound(ann, ben);
    await world.until(() => table.room.clock.calledAt);
    expect(table.room.table.result).toBeNull();
    topOut(ann);
    const rounds = [table.round.id];
    expect(await result()).toEqual({ score: [0, 1], draws: 0, winner: 1, absent: [false, false], rounds });
    expect(await table.ask(ann, READY)).toBe("tableOver");
    await table.audit();
  });

  test.each([true, false])("level at zero, where a draw is allowed: %s", async (mayDraw) => {
    const { world, table, ann, ben, lose, result } = await met({ stageMs: 15_000, firstTo: 3, mayDraw });
    await lose(ann);
    await lose(ben);
    await world.until(() => table.room.clock.calledAt);
    if (!mayDraw) await lose(ben);
    expect(await result(1000)).toMatchObject(mayDraw ? { score: [1, 1], winner: null } : { score: [2, 1], winner: 0 });
  });

  test("extra time after zero goes on with a table that is undecided, and not with one that is decided", async () => {
    const { world, table, ann, ben, direct, running, result } = await met({ stageMs: 5000 });
    await table.startRound(ann, ben);
    await world.until(() => table.room.clock.calledAt);
    const clock = running(10_000);
    await direct({ clock });
    topOut(ann);
    await table.roundEnd();
    expect(endsAt(table.room.clock.countdown)).toBe(endsAt(clock));
    expect(table.room.table.result).toBeNull();
    expect(await result()).toMatchObject({ score: [0, 1] });
    await direct({ clock: running(60_000) });
    expect(table.room.clock.countdown).toMatchObject({ remainingMs: 0 });
  });

  test("a leader who sits out the last seconds still has to play the round that could level it", async () => {
    const { world, table, ann, ben, lose, result } = await met({ stageMs: 10_000 });
    await lose(ben);
    await table.ask(ben, READY);
    await world.until(() => ann.view.phase === "playing", LIMITS.nextTimedRoundMs + 4000);
    expect(table.room.clock.calledAt).not.toBeNull();
    topOut(ann);
    expect(await result()).toMatchObject({ score: [1, 1], winner: null });
  });

  test("it runs on while a player is away, who cannot keep a draw that way", async () => {
    const { world, table, first, ann, ben, lose, result } = await met({ stageMs: 45_000, firstTo: 3 });
    await lose(ann);
    await lose(ben);
    ann.close();
    await world.run(10_000);
    expect(endsAt(table.room.clock.countdown)).toBe(endsAt(first.clock));
    expect(await result()).toMatchObject({ score: [1, 3], winner: 1, absent: [false, false] });
  });

  test("a countdown that was running at zero cannot be called off", async () => {
    const { world, table, ann, ben } = await met({ stageMs: 2000 });
    await table.askTogether([ann, READY], [ben, READY]);
    await world.until(() => table.room.clock.calledAt);
    expect(await table.ask(ann, { type: "ready", ready: false })).toBe("roundInProgress");
    await table.ask(ann, { type: "stand" });
    expect(liveRound(table.room)).not.toBeNull();
  });

  test("two who are there and never ask for a round draw at zero, but one who comes after zero has to play", async () => {
    expect(await (await met({ stageMs: 5000 })).result(6000)).toMatchObject({
      score: [0, 0],
      winner: null,
      rounds: [],
    });
    const { world, table, result } = await open({ stageMs: 5000 });
    const ann = await table.join("Ann");
    await world.run(10_000);
    const ben = await table.join("Ben");
    await table.startRound(ann, ben);
    topOut(ben);
    expect(await result()).toMatchObject({ score: [1, 0], winner: 0 });
  });

  test("in a pause nobody forfeits and no round starts by itself, and each wait then goes on where it was", async () => {
    const waiting = await open({ stageMs: 600_000, graceMs: 20_000 });
    await waiting.world.run(5000);
    expect(await waiting.pause(595_000)).toMatchObject({ forfeitsAt: null });
    await waiting.world.run(30_000);
    const { forfeitsAt } = await waiting.direct({ clock: waiting.running(595_000) });
    expect(forfeitsAt - waiting.now()).toBeCloseTo(15_000, -2);

    const { world, table, ann, lose, pause, direct, running } = await met({ stageMs: 600_000 });
    await lose(ann);
    await pause(590_000);
    await world.run(2 * LIMITS.nextTimedRoundMs);
    await direct({ clock: running(590_000) });
    await world.run(LIMITS.nextTimedRoundMs - 1000);
    expect(table.room.roundsStarted).toBe(1);
    await world.until(() => table.room.roundsStarted === 2, 2000);
  });
});

describe("absence", () => {
  test("with nobody connected and no further order, neither wins when the grace is over", async () => {
    const { result, decidedAt, openedAt } = await open();
    expect(await result()).toEqual({ score: [0, 0], draws: 0, winner: "neither", absent: [true, true], rounds: [] });
    expect(decidedAt() - openedAt).toBeCloseTo(GRACE_MS, -2.5);
  });

  test("one who has not come forfeits, even after zero, and to someone who is just then reloading", async () => {
    const { world, table, result } = await open({ stageMs: 5000, graceMs: 20_000 });
    const ben = await table.join("Ben");
    await world.run(19_000);
    ben.close();
    expect(await result(2000)).toMatchObject({ score: [0, 2], winner: 1, absent: [true, false] });
    expect(table.room.log.at(-1)).toMatchObject({ name: null, text: expect.stringContaining("forfeited") });
  });

  test("a report says who has been there, and that the table is over", async () => {
    const { table, direct, result } = await open();
    await table.join("Ann");
    expect(await direct()).toMatchObject({ came: [true, false], isOver: false });
    await result();
    expect(await direct()).toMatchObject({ came: [true, false], isOver: true });
  });

  test("an outage does not use up the grace", async () => {
    const { world, table, filed, result } = await open({ graceMs: 30_000 });
    world.machine.crash(60_000);
    await world.run(60_000 + 25_000);
    expect(filed()).toBeUndefined();
    await table.join("Ann");
    expect(await result(10_000)).toMatchObject({ winner: 0 });
  });

  test("one who comes and leaves again has the rest of the grace, and is not called absent", async () => {
    const { ann, result, decidedAt, openedAt } = await met({ graceMs: 90_000 });
    ann.close();
    expect(await result()).toMatchObject({ score: [0, 2], winner: 1, absent: [false, false] });
    expect(decidedAt() - openedAt).toBeCloseTo(90_000, -3);
  });

  test("when both walk off in mid-match it ends as it stands, and with no winner if it is level and cannot be drawn", async () => {
    const led = await met();
    await led.lose(led.ben);
    for (const page of [led.ann, led.ben]) page.close();
    expect(await led.result(LIMITS.matchWaitsMs + 2000)).toMatchObject({ score: [1, 0], winner: 0 });

    const level = await met({ mayDraw: false });
    await level.lose(level.ann);
    await level.lose(level.ben);
    for (const page of [level.ann, level.ben]) page.close();
    expect(await level.result(LIMITS.matchWaitsMs + 2000)).toMatchObject({ score: [1, 1], winner: "neither" });
  });

  test("two who take turns to be away cannot hold the table", async () => {
    const { world, table, ann, ben, lose, filed } = await met();
    await lose(ben);
    const pages = [ann, ben];
    ben.close();
    for (let turn = 0; turn < 7 && !filed(); turn++) {
      await world.run(30_000);
      pages[turn % 2].close();
      await world.run(1000);
      pages[1 - (turn % 2)] = await table.join(pages[1 - (turn % 2)].device);
    }
    expect(filed()).toBeDefined();
  });

  test("two who are there and touch nothing have their rounds started, and three draws end it", async () => {
    const { result } = await met({ mayDraw: false });
    expect(await result(1_200_000)).toMatchObject({ score: [0, 0], draws: 3, winner: "neither" });
  });
});

describe("the organiser", () => {
  test("closes a table: the round in play is called off, with actions still on their way", async () => {
    const { world, table, ann, ben, lose, direct, filed } = await met();
    await lose(ben);
    await table.startRound(ann, ben);
    ann.session.input("hardDrop");
    expect(await direct({ isClosed: true })).toMatchObject({ inRound: false, isOver: true, score: [1, 0] });
    await world.run(LIMITS.nextRoundMs + 1000);
    expect([table.room.roundsStarted, world.disk.rounds.size, filed()]).toEqual([2, 1, undefined]);
    expect([ann.view.room.round, ann.view.connection]).toEqual([null, "live"]);
    await table.audit();
  });

  test("mutes anyone at a table where they do not play, and has no other power there", async () => {
    const { world, table, ann, ben } = await met({ organisers: ["ann", "olga"] });
    const [olga, fan] = [await table.join("Olga"), await table.join("Fan")];
    const mute = { type: "mute", member: "ben", muted: true };
    for (const page of [ann, fan]) expect(await table.ask(page, mute)).toBe("atTable");
    expect(await table.ask(olga, { type: "remove", member: "fan" })).toBe("atTable");
    await table.ask(olga, mute);
    await world.run(1000);
    expect(await table.ask(ben, { type: "say", text: "boo" })).toBe("muted");
  });

  test("calls time in the tournament's name", async () => {
    const { table, result } = await met({ stageMs: 5000 });
    await result();
    expect(table.room.log.find(({ code }) => code === "timeCalled").name).toBe("Club cup");
  });

  test("closes a rated table: the round in play is finished, no other starts, and no result is filed", async () => {
    const { world, table, ann, ben, direct, filed } = await met({ stageMs: 20_000, rated: true });
    await table.startRound(ann, ben);
    await direct({ isClosed: true });
    topOut(ann);
    await table.roundEnd();
    expect(await table.ask(ben, READY)).toBe("tableOver");
    await world.run(LIMITS.nextRoundMs + 1000);
    expect([table.room.roundsStarted, world.disk.rounds.size, filed()]).toEqual([1, 1, undefined]);
    await table.audit();
  });

  test("hands an entry to a new phone, which gets the seat after the round, with the score", async () => {
    const { world, table, ann, ben, lose, direct, result } = await met({ firstTo: 3 });
    await lose(ben);
    await table.startRound(ann, ben);
    await direct({ players: [person("Ann", "phone"), person("Ben")] });
    expect(table.room.seats[0].member).toBe("ann");
    topOut(ben);
    await world.until(() => table.room.seats[0].member === "phone");
    const phone = await table.join("Phone");
    expect(phone.view.seat).toBe(0);
    expect(await table.ask(ann, READY)).toBe("notSeated");
    expect(table.room.members.map(({ name }) => name)).toEqual(["Ben", "Ann", "Ann (2)"]);
    await lose(ben, [phone, ben]);
    expect(await result()).toMatchObject({ score: [3, 0], winner: 0, rounds: [...world.disk.rounds.keys()] });
  });
});

test("a client that knows nothing of tables stays right about seats, score, clock and host", async () => {
  const { world, table, ann, ben, lose, direct, pause, running, result } = await met({ stageMs: 600_000 });
  const { heard } = await table.puppet(world.device("Old"));
  const essentials = ({ seats, match, clock, host, settings }) => ({ seats, match, clock, host, settings });
  const expectRight = async () => {
    await world.run(500);
    let room = null;
    for (const message of heard) {
      // The released reducer drops the field, and the new one without it ignores the same events.
      if (message.type === "snapshot") room = { ...message.room, table: undefined };
      if (message.type === "entries") room = message.entries.reduce(reduceRoom, room);
    }
    expect(essentials(room)).toEqual(essentials(table.room));
  };
  await lose(ben);
  await pause(500_000);
  await expectRight();
  await direct({ clock: running(8000), players: [person("Ann"), person("Ben", "phone")] });
  await expectRight();
  const phone = await table.join("Phone");
  await lose(ann, [ann, phone]);
  expect(await result()).toMatchObject({ score: [1, 1], winner: null });
  await expectRight();
});

test.each([1, 2, 3, 4, 5, 6])(
  "whatever happens at it, a table that is left running is decided (seed %i)",
  async (seed) => {
    const random = mulberry32(seed);
    const pick = <Item>(...items: Item[]) => items[random() % items.length];
    const terms = { stageMs: pick(undefined, 40_000, 90_000), mayDraw: pick(true, false), graceMs: 60_000, firstTo: 3 };
    const { world, table, direct, running, pause, result, first } = await open(terms);
    const devices = ["Ann", "Ben", "Phone"].map((name) => world.device(name));
    // They close their pages in mid-round, and are rightly late.
    for (const device of devices) device.trouble(Number.POSITIVE_INFINITY);
    const pages = new Map<Device, Page>();
    const READY_OR_NOT = [READY, READY, { type: "ready", ready: false }, { type: "stand" }, { type: "leave" }] as const;
    for (let step = 0; step < 80; step++) {
      const device = pick(...devices);
      const page = pages.get(device);
      const visit = () => {
        page?.close();
        if (!pages.delete(device)) pages.set(device, new Page(device, table.code));
      };
      const ask = () => (page ? void page.session.request(pick(...READY_OR_NOT)) : visit());
      const changeClock = () =>
        first.clock && pick(pause, (ms) => direct({ clock: running(ms) }))(pick(0, 3000, 30_000));
      const handOver = () => direct({ players: [person("Ann", pick("ann", "phone")), person("Ben")] });
      await pick(visit, ask, ask, ask, ask, () => page && topOut(page), changeClock, handOver)();
      await world.run(random() % 3000);
    }
    await direct({ clock: first.clock && running(10_000) });
    for (const page of pages.values()) page.close();
    const { score, draws, rounds } = await result(300_000);
    expect(rounds).toEqual([...world.disk.rounds.keys()]);
    expect(score[0] + score[1] + draws).toBeGreaterThanOrEqual(rounds.length);
    expect(table.history.events("tableDecided")).toHaveLength(1);
  },
);

describe("the result", () => {
  test.each([0, 3, 6, 10, 15, 25, 40])(
    "is filed after its rounds through a crash %i ms after it is decided",
    async (ms) => {
      const { world, table, ann, ben, result } = await met({ firstTo: 1 });
      await table.startRound(ann, ben);
      keepPlaying(ann);
      world.witness.onStored = ({ type }) => {
        if (type === "tableDecided") world.scheduler.after(ms, () => world.machine.crash(500));
      };
      topOut(ben);
      const { rounds } = await result();
      expect(rounds).toEqual([...world.disk.rounds.keys()]);
      await world.run(15_000);
      expect(table.history.events("tableDecided")).toHaveLength(1);
      await table.audit();
    },
  );

  test("waits for an archive that is failing", async () => {
    const { world, result, now, openedAt } = await open({ graceMs: 1000 });
    world.disk.fail("archive", 100_000);
    expect(await result()).toMatchObject({ winner: "neither" });
    expect(now() - openedAt).toBeGreaterThan(100_000);
  });
});
