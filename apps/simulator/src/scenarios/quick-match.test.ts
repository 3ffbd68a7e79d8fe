import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { expect, test } from "vitest";
import { startWorld, Table } from "../testing/table";
import { Page } from "../world/page";

const guest = (id: string) => ({ id, name: id });
const seatsOf = ({ room }) => room.seats.map((seat) => seat?.member);

async function quickMatch(world, name, from?) {
  return new Table(world, await world.wait(world.machine.relay.quickMatch({ id: name.toLowerCase(), name }, from)));
}

test("pairs everyone who asks in the same instant", async () => {
  const world = startWorld();
  const guests = ["a", "b", "c", "d", "e"].map(guest);
  const codes = await world.wait(Promise.all(guests.map((each) => world.machine.relay.quickMatch(each))));
  const seats = [...new Set(codes)].map((code) => new Table(world, code).room.seats.map((seat) => seat?.member));

  expect(seats).toEqual([
    ["a", "b"],
    ["c", "d"],
    ["e", undefined],
  ]);
});

test("gives one room to a guest who asks twice, and passes over one who has gone", async () => {
  const world = startWorld();
  const { relay } = world.machine;
  const [first, again] = await world.wait(Promise.all([relay.quickMatch(guest("a")), relay.quickMatch(guest("a"))]));
  expect(again).toBe(first);
  await world.run(LIMITS.absenceGraceMs);

  expect(await world.wait(relay.quickMatch(guest("b")))).not.toBe(first);
});

test("opens a new room if a spectator takes the seat first", async () => {
  const table = await Table.open(startWorld(), true);
  const { world } = table;
  await table.sit("Ann");
  const ben = await table.join("Ben");
  world.disk.hang(500);
  void ben.session.request({ type: "sit" });
  await world.run(100);

  expect(await world.wait(world.machine.relay.quickMatch(guest("c")))).not.toBe(table.code);
  expect(table.room.seats[1]?.member).toBe("ben");
});

test("does not seat anyone opposite a guest who has just pressed Back", async () => {
  const world = startWorld();
  const left = await quickMatch(world, "Ann");
  (await left.join("Ann")).close();
  await world.run(200);
  expect((await quickMatch(world, "Ben")).code).not.toBe(left.code);
});

test("nor in the room that such a guest left, once they have been paired elsewhere", async () => {
  const world = startWorld();
  const left = await quickMatch(world, "Ann");
  (await left.join("Ann")).close();
  await world.run(200);
  const { code } = await quickMatch(world, "Ben");
  expect((await quickMatch(world, "Ann")).code).toBe(code);
  expect((await quickMatch(world, "Cho")).code).not.toBe(left.code);
});

test("passes over rooms whose seat was taken with no socket, for someone who is there", async () => {
  const world = startWorld();
  for (let i = 0; i < 20; i++)
    await world.wait(world.machine.relay.create({ host: guest(`ghost${i}`), sit: true, public: true }));
  const waiting = await quickMatch(world, "Ann");
  await waiting.join("Ann");
  await world.run(60_000);
  expect(seatsOf(await quickMatch(world, "Ben"))).toEqual(["ann", "ben"]);
});

test("leaves a seat where the winner stays to the room's own people", async () => {
  const table = await Table.open(startWorld(), true);
  const [ann, ben] = [await table.sit("Ann"), await table.sit("Ben")];
  await table.ask(ann, { type: "configure", settings: { winnerStays: true } });
  await table.ask(ben, { type: "stand" });
  expect((await quickMatch(table.world, "Cy")).code).not.toBe(table.code);
  expect(table.room.members).toHaveLength(2);
});

test("two whose opponents have gone are moved on to each other, even if they ask together", async () => {
  const world = startWorld();
  const tables = [];
  for (const [goes, stays] of [
    ["Ann", "Ben"],
    ["Cy", "Di"],
  ]) {
    const table = await quickMatch(world, goes);
    const page = await table.join(goes);
    await (await quickMatch(world, stays)).join(stays);
    page.close();
    tables.push(table);
  }
  await world.run(LIMITS.absenceGraceMs + 500);
  expect(tables.map(seatsOf)).toEqual([
    [undefined, "ben"],
    [undefined, "di"],
  ]);

  const asking = ["ben", "di"].map((id, index) => world.machine.relay.quickMatch(guest(id), tables[index].code));
  expect(await world.wait(Promise.all(asking))).toEqual([tables[1].code, tables[1].code]);
  expect(tables.map(seatsOf)).toEqual([
    [undefined, undefined],
    ["ben", "di"],
  ]);
});

/** A program that asks once, enters the room that it is told, and never moves. */
function seek(world, name, rating, seeking = {}) {
  const asked = { code: null, tookMs: null };
  const askedAt = world.now;
  void world.machine.relay.quickMatch(guest(name), undefined, { rating, ...seeking }).then((code) => {
    Object.assign(asked, { code, tookMs: world.now - askedAt });
    new Page(world.device(name), code);
  });
  return asked;
}

test.each([
  [null, 1650, 0],
  [1662, 1338, 1240],
  [1500, 2000, 3000],
  [400, 3000, 4000],
])("two programs rated %s and %s meet after %s ms, with no move", async (first, second, afterMs) => {
  const world = startWorld();
  const ann = seek(world, "ann", first);
  await world.until(() => ann.code);
  const ben = seek(world, "ben", second);
  await world.until(() => ben.code);
  expect([ben.code, seatsOf(new Table(world, ben.code))]).toEqual([ann.code, ["ann", "ben"]]);
  expect(ben.tookMs).toBeGreaterThan(afterMs - 150);
  expect(ben.tookMs).toBeLessThan(afterMs + 450);
  expect(new Table(world, ben.code).room.settings.rated).toBe(true);
});

test("prefers the nearest rating to the longest wait, even that of someone who has not been answered yet", async () => {
  const world = startWorld();
  const asked = [];
  for (const [name, rating] of Object.entries({ ann: 1300, ben: 1650, cy: 1490, di: 1250 })) {
    asked.push(seek(world, name, rating));
    await world.run(200);
  }
  await world.run(500);
  expect(asked.map(({ code }) => seatsOf(new Table(world, code)).join())).toEqual([
    "ann,di",
    "ben,cy",
    "ben,cy",
    "ann,di",
  ]);
});

test("someone who has waited long takes anyone at once", async () => {
  const world = startWorld();
  const ann = seek(world, "ann", 2400);
  await world.run(RELAY_LIMITS.anyGapAfterMs + 200);
  const ben = seek(world, "ben", 900);
  await world.run(200);
  expect(ben.code).toBe(ann.code);
});

test("two pages that wait apart and both ask to move end up in one room", async () => {
  const world = startWorld();
  const ratings = { ann: 1000, ben: 2200 };
  const asked = Object.entries(ratings).map(([name, rating]) => seek(world, name, rating, { moves: true }));
  await world.run(500);
  expect(new Set(asked.map(({ code }) => code)).size).toBe(2);
  const moves = Object.entries(ratings).map(([name, rating], index) =>
    world.machine.relay.quickMatch(guest(name), asked[index].code, { rating }),
  );
  const [code, other] = await world.wait(Promise.all(moves));
  expect([other, seatsOf(new Table(world, code)).sort()]).toEqual([code, ["ann", "ben"]]);
});

test("one who gives up on the answer is not seated, and one whose only partner goes is told their own room", async () => {
  const world = startWorld();
  const table = await quickMatch(world, "Ann");
  const ann = await table.join("Ann");
  const gone = world.machine.relay.quickMatch(guest("ben"), undefined, { rating: 2500, hasGone: () => true });
  expect(await world.wait(gone)).not.toBe(table.code);
  await world.run(LIMITS.absenceGraceMs);
  expect(seatsOf(table)).toEqual(["ann", undefined]);
  await table.ask(ann, { type: "leave" });

  const other = await quickMatch(world, "Cy");
  const cy = await other.join("Cy");
  const di = seek(world, "di", 2500);
  await world.run(1000);
  cy.close();
  await world.run(600);
  expect(seatsOf(new Table(world, di.code))).toEqual(["di", undefined]);
});

test("in a stream of programs of any rating, nobody is alone for 10 s beside another", async () => {
  const world = startWorld();
  const random = (below) => world.chance.uint32() % below;
  const asked = [];
  for (let index = 0; index < 40; index++) {
    asked.push(Object.assign(seek(world, `g${index}`, 600 + random(2000)), { at: world.now }));
    for (let steps = random(5); steps > 0; steps--) {
      await world.run(400);
      const isAlone = ({ code }) => code === null || new Table(world, code).room.seats.includes(null);
      expect(asked.filter((each) => world.now - each.at > 5000 && isAlone(each)).length).toBeLessThan(2);
    }
  }
  await world.run(5000);
  for (const [index, { code }] of asked.entries()) {
    expect(seatsOf(new Table(world, code))).toContain(`g${index}`);
    expect(asked.filter((each) => each.code === code)).toHaveLength(2);
  }
});

test("a held answer ends with the relay", async () => {
  const world = startWorld();
  const { relay } = world.machine;
  await quickMatch(world, "Ann");
  const held = relay.quickMatch(guest("ben"), undefined, { rating: 2500 }).catch(({ refusal }) => refusal.code);
  await world.run(500);
  world.machine.restart(100);
  expect(await world.wait(held)).toBe("unavailable");
});

test("counts people once, however many tabs and rooms they have, and not those who have gone", async () => {
  const world = startWorld();
  const tables = [await Table.open(world), await Table.open(world)];
  const ann = world.device("Ann");
  for (const table of [...tables, ...tables]) await table.join(ann);
  const ben = await tables[0].sit("Ben");
  expect(await world.machine.relay.online()).toBe(2);
  ben.close();
  await world.run(500);
  expect(await world.machine.relay.online()).toBe(1);
});
