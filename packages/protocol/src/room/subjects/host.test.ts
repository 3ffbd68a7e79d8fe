import { expect, test } from "vitest";
import { LIMITS } from "../../limits";
import { club, Table } from "../../testing/table";
import { reduceRoom } from "../reducer";
import { arrival } from "./members";

test("the host keeps their powers without a seat, and nobody else has them", () => {
  const table = club();
  table.ask("Ann", "stand");
  for (const type of ["mute", "remove", "makeHost", "seatBot"]) {
    expect(table.ask("Bob", type, { member: "Cy", muted: true, level: 1 })).toBe("notHost");
  }
  expect(table.ask("Ann", "freeSeat", { seat: 1 })).toBeNull();
  expect(table.ask("Ann", "makeHost", { member: "Di" })).toBeNull();
  expect(table.room).toMatchObject({ seats: [null, null], host: "Di" });
});

test("a mute stops chat and renaming, outlasts leaving, and can be lifted", () => {
  const table = club();
  table.ask("Ann", "mute", { member: "Cy", muted: true });
  table.ask("Cy", "leave");
  table.arrive("Cy");
  expect(table.ask("Cy", "say", { text: "hi" })).toBe("muted");
  expect(table.ask("Cy", "rename", { name: "hi" })).toBe("muted");
  table.ask("Ann", "mute", { member: "Cy", muted: false });
  table.ask("Cy", "say", { text: "hi" });
  expect(table.room.log.at(-1)).toMatchObject({ kind: "chat", name: "Cy", text: "hi" });
});

test("a muted guest who comes back under another name keeps the old one, and others do not", () => {
  const table = club();
  table.ask("Ann", "mute", { member: "Cy", muted: true });
  for (const id of ["Cy", "Di"]) table.depart(id).log(...arrival(table.room, { id, name: "New" }, LIMITS.members));
  expect(table.room.members.map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy", "New"]);
});

test("a host cannot end a round by removing their opponent", () => {
  const table = club().start();
  expect(table.ask("Ann", "remove", { member: "Bob" })).toBe("roundInProgress");
  expect(table.ask("Ann", "freeSeat", { seat: 1 })).toBe("roundInProgress");
  table.resign("Ann");
  expect(table.ask("Ann", "remove", { member: "Bob" })).toBeNull();
  expect(table.room.removed).toEqual(["Bob"]);
  expect(table.seated).toEqual(["Ann", null]);
});

test("the role passes on at once when the host leaves, and after a while when they vanish", () => {
  const left = club();
  left.ask("Ann", "leave");
  expect(left.room.host).toBe("Bob");
  expect(left.room.members.map(({ id }) => id)).toEqual(["Bob", "Cy", "Di"]);

  const vanished = club().depart("Ann").depart("Bob");
  expect(vanished.wait(LIMITS.hostAbsenceMs - 1).room.host).toBe("Ann");
  expect(vanished.wait(1).room.host).toBe("Cy");
});

test("a bot that has lost its seat but is still listed does not keep another out", () => {
  const table = new Table("Ann");
  table.ask("Ann", "seatBot", { level: 2 });
  table.room = reduceRoom(table.room, { type: "unseated", seat: 0, reason: "freed", at: table.now });
  expect(table.ask("Ann", "seatBot", { level: 3 })).toBeNull();
});

test("a bot takes one seat, is never the host, and goes when its seat is freed", () => {
  const table = new Table("Ann");
  expect(table.ask("Ann", "seatBot", { level: 2 })).toBeNull();
  expect(table.ask("Ann", "seatBot", { level: 3 })).toBe("oneBotOnly");
  expect(table.depart("Ann").wait(600_000).room.host).toBe("Ann");
  table.arrive("Ann").ask("Ann", "freeSeat", { seat: 0 });
  expect(table.room.members).toHaveLength(1);
});

test("a stand-in has the role until the host returns, and cannot keep them out", () => {
  const table = club().depart("Ann").wait(35_000);
  expect(table.lines.at(-1)).toBe("Bob stands in for the host");
  for (const type of ["mute", "remove"]) expect(table.ask("Bob", type, { member: "Ann", muted: true })).toBe("notHost");
  table.ask("Bob", "freeSeat", { seat: 0 });
  table.ask("Bob", "makeHost", { member: "Cy" });
  table.ask("Cy", "leave");
  expect(table.wait(600_000).room).toMatchObject({ host: "Bob", awayHost: "Ann" });
  expect(table.arrive("Ann").room).toMatchObject({ host: "Ann", awayHost: undefined });
});

test("a role that was handed on or left behind does not come back", () => {
  for (const request of [["makeHost", { member: "Bob" }], ["leave"]]) {
    const table = club();
    table.ask("Ann", ...request);
    expect(table.depart("Ann").wait(35_000).arrive("Ann").room.host).toBe("Bob");
  }
});

test("nobody gets out of a mute by standing in", () => {
  const table = club();
  table.ask("Ann", "mute", { member: "Bob", muted: true });
  expect(table.depart("Ann").wait(35_000).room).toMatchObject({ host: "Cy", muted: ["Bob"] });
});

test("a new name does not shake off the host", () => {
  const table = club();
  table.ask("Cy", "say", { text: "boo" });
  table.ask("Cy", "rename", { name: "Zed" });
  table.ask("Cy", "leave");
  expect(table.ask("Ann", "mute", { member: "Cy", muted: true })).toBeNull();
});

test("a guest who spoke and left can be muted or removed, and comes back under the name that they had", () => {
  const table = club();
  for (const name of ["Cy", "Di"]) {
    table.ask(name, "say", { text: "boo" });
    table.ask(name, "leave");
  }
  expect([
    table.ask("Ann", "mute", { member: "Cy", muted: true }),
    table.ask("Ann", "remove", { member: "Di" }),
  ]).toEqual([null, null]);
  expect(table.lines.slice(-2)).toEqual(["Cy was muted by the host", "Di was removed by the host"]);
  table.log(...arrival(table.room, { id: "Cy", name: "boo" }, LIMITS.members));
  expect([table.ask("Cy", "say", { text: "boo" }), table.lines.at(-1), table.room.former]).toEqual([
    "muted",
    "Cy joined the room",
    undefined,
  ]);
});
