import { LIMITS } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { startWorld, Table } from "../testing/table";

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
