import { createRoomState, LIMITS } from "@shadowdrop/protocol";
import { decodeReplay, encodeBinary } from "@shadowdrop/replay";
import { expect, test } from "vitest";
import { distinctName } from "./names";

const roomWith = (...names) => ({
  ...createRoomState("ABC234", 0),
  members: names.map((name, index) => ({ id: `${index}`, name })),
});
const nameFor = (name, room) => distinctName(room, { id: "new", name });

test.each([
  ["Ann", "Ann"],
  ["Ann", "aNN"],
  ["Ann", "A nn"],
  ["Ann", "A\u200bnn"],
  ["Ann", "Ann\ufff9"],
  ["Ann", "Ann\u{1d159}"],
  ["Ann", "Аnn"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "𝐀𝐧𝐧"],
  ["Ian", "lan"],
  ["IAN", "ian"],
  ["Tom", "Torn"],
  ["Bob", "B0b"],
  ["Zoë", "Zoe\u0308"],
  ["Maß", "MASS"],
])("beside %s, %s gets a number", (first, second) => expect(nameFor(second, roomWith(first))).toBe(`${second} (2)`));

test.each([
  ["Ann", "Anna"],
  ["Zoe", "Zoë"],
  ["🐱", "🐶"],
  ["김민수", "김민서"],
])("beside %s, %s does not", (first, second) => expect(nameFor(second, roomWith(first))).toBe(second));

test("a number that is taken, or typed to pass for one, is skipped", () => {
  expect([nameFor("Ann", roomWith("Ann", "ann(2)")), nameFor("Ann (2)", roomWith("Ann (2)"))]).toEqual([
    "Ann (3)",
    "Ann (2) (2)",
  ]);
});

test("someone who has gone keeps their name while the standings show it, and a number stays with its guest", () => {
  expect(nameFor("Ann", { ...roomWith(), standings: [{ id: "old", name: "Ann" }] })).toBe("Ann (2)");
  expect(["Ann", "Bea"].map((name) => distinctName(roomWith("Ann (3)"), { id: "0", name }))).toEqual([
    "Ann (3)",
    "Bea",
  ]);
});

test("the name under which a match is being played stays taken", () => {
  expect(nameFor("Ann", { ...roomWith("Zed"), match: { players: [{ id: "0", name: "Ann" }] } })).toBe("Ann (2)");
});

test("nobody passes for the reader or a bot, and a long name's number is not where it would be cut off", () => {
  expect(["you", "Bot, level 5"].map((name) => nameFor(name, roomWith()))).toEqual(["you (2)", "(2) Bot, level 5"]);
});

test("the longest name fits in a replay with its number", () => {
  const longest = "a".padEnd(LIMITS.nameUnits, "\u0301");
  const name = nameFor(longest, roomWith(longest));
  const replay = { seed: 1, rules: { overflow: "keep", arrival: "instant" }, players: [{ name, actions: [] }] };
  expect(decodeReplay(encodeBinary(replay)).replay.players[0].name).toBe(`(2) ${longest}`);
});
