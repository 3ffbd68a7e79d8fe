import { expect, test } from "vitest";
import * as engine from "./index";

const { actionKind, actionTime, ByteReader, ByteWriter, packAction } = engine;
const round = () => engine.createRound({ seed: 1 });
const board = () => engine.createBoard({ seed: 1 });
const piece = () => engine.spawnPosition("T");
const bonus = () => engine.rulesOf({ attack: "bonus" });
const clear = { rows: [1], spin: "none", backToBack: false, timeMs: 0 };
const reader = () => new ByteReader(new Uint8Array(4));

test.each([
  ["timeMs", "120.5", () => packAction(120.5, "left")],
  ["timeMs", '"120"', () => packAction("120", "left")],
  ["timeMs", `${2 ** 49}`, () => packAction(2 ** 49, "left")],
  ["timeMs", `${-(2 ** 49)}`, () => packAction(-(2 ** 49), "left")],
  ["kind", '"drop"', () => packAction(120, "drop")],
  ["action", "0.5", () => actionKind(0.5)],
  ["action", "NaN", () => actionTime(Number.NaN)],
  ["kind", '"drop"', () => engine.actionFor(board(), "drop", 1)],
  ["timeMs", "null", () => engine.actionFor(board(), "left", null)],
  ["timeMs", "NaN", () => engine.boardAt(board(), Number.NaN)],
  ["timeMs", "undefined", () => engine.lockTick(board())],
  ["actions", "16", () => engine.playBoard(board(), 16)],
  ["incoming", "1", () => engine.playBoard(board(), [], 1)],
  ["from", "-1", () => engine.playRound(round(), 0, [], -1)],
  ["seat", "2", () => engine.playRound(round(), 2, [])],
  ["seat", "null", () => engine.otherSeat(null)],
  ["seat", '"0"', () => engine.withSeat([1, 2], "0", 3)],
  ["seed", "1.5", () => engine.createRound({ seed: 1.5 })],
  ["overflow", "cut", () => engine.createRound({ seed: 1, rules: { overflow: "cut" } })],
  ["arrival", "late", () => engine.createRound({ seed: 1, rules: { arrival: "late" } })],
  ["starts", '{"queue":"I"}', () => engine.createRound({ seed: 1, starts: { queue: "I" } })],
  ["start.queue", '["I"]', () => engine.createBoard({ seed: 1, start: { queue: ["I"] } })],
  ["start.rows", '"G........."', () => engine.createBoard({ seed: 1, start: { rows: "G........." } })],
  ["start.waiting", "2", () => engine.createBoard({ seed: 1, start: { waiting: 2 } })],
  ["seed", "0.25", () => engine.mulberry32(0.25)],
  ["seed", "-1", () => engine.digStart(-1)],
  ["seed", "-1", () => engine.handicapStart(-1, 4)],
  ["rowCount", "21", () => engine.handicapStart(1, 21)],
  ["rules.overflow", '"cut"', () => engine.rulesOf({ overflow: "cut" })],
  ["rules.arrival", '"late"', () => engine.rulesOf({ arrival: "late" })],
  ["rules.attack", '"double"', () => engine.rulesOf({ attack: "double" })],
  ["rules.attack", '"double"', () => engine.attackOf({ ...bonus(), attack: "double" }, clear)],
  ["clear.rows.length", "5", () => engine.attackOf(bonus(), { ...clear, rows: [1, 1, 1, 1, 1] })],
  ["clear.spin", "true", () => engine.attackOf(bonus(), { ...clear, spin: true })],
  ["clear.backToBack", "undefined", () => engine.attackOf(bonus(), { ...clear, backToBack: undefined })],
  ["timeMs", "NaN", () => engine.overtimeRows(Number.NaN)],
  ["level", "0", () => engine.gravityMs(0)],
  ["board.lines", "-1", () => engine.levelOf({ lines: -1, rowsReceived: 0 })],
  ["board.rowsReceived", "undefined", () => engine.levelOf({ lines: 3 })],
  ["count", "-1", () => engine.previewOf(board(), -1)],
  ["row.mask", "1024", () => engine.printRow({ mask: 1024, colours: 0 })],
  ["row.colours", "undefined", () => engine.printRow({ mask: 1 })],
  ["kind", '"Tee"', () => engine.spawnPosition("Tee")],
  ["position", '"rotation":4', () => engine.cellsOf({ ...piece(), rotation: 4 })],
  ["position", '"x":null', () => engine.cellsOf({ ...piece(), x: null })],
  ["position", '"y":null', () => engine.cellsOf({ ...piece(), y: null })],
  ["position", '"kind":"t"', () => engine.fits([], { ...piece(), kind: "t" })],
  ["position", '"y":0.5', () => engine.dropDistance([], { ...piece(), y: 0.5 })],
  ["from", '"x":0.5', () => engine.turn([], { ...piece(), x: 0.5 }, 1)],
  ["piece", '"rotation":-1', () => engine.spinOf([], { ...piece(), rotation: -1 }, 1)],
  ["rows", '{"rules"', () => engine.fits(board(), piece())],
  ["rows", '{"rules"', () => engine.dropDistance(board(), piece())],
  ["rows", '{"rules"', () => engine.turn(board(), piece(), 1)],
  ["rows", '{"rules"', () => engine.spinOf(board(), piece(), 1)],
  ["quarters", "-1", () => engine.turn([], piece(), -1)],
  ["turnTest", "6", () => engine.spinOf([], piece(), 6)],
  ["byte", "256", () => new ByteWriter().byte(256)],
  ["varint", "-1", () => new ByteWriter().varint(-1)],
  ["varint", `${2 ** 53}`, () => new ByteWriter().varint(2 ** 53)],
  ["bytes", '"text"', () => new ByteWriter().bytes("text")],
  ["bytes", "[object ArrayBuffer]", () => new ByteWriter().block(new ArrayBuffer(1))],
  ["actions", "16", () => new ByteWriter().actions(16)],
  ["action", "16.5", () => new ByteWriter().actions([16.5])],
  ["afterMs", "0.5", () => new ByteWriter().actions([], 0.5)],
  ["bytes", "[object ArrayBuffer]", () => new ByteReader(new ArrayBuffer(1))],
  ["count", "1.5", () => reader().actions(1.5)],
  ["afterMs", "0.5", () => reader().actions(1, 0.5)],
  ["rules", '"bonus"', () => engine.rulesOf("bonus")],
  ["rules", '"bonus"', () => engine.createRound({ seed: 1, rules: "bonus" })],
  ["rules", '"bonus"', () => engine.attackOf("bonus", clear)],
  ["start", '["G........."]', () => engine.createBoard({ seed: 1, start: ["G........."] })],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(`${name} must be`);
  expect(call).toThrow(value);
});

test.each([
  [() => engine.spawnPosition(["T"]), "one of IOTSZJL"],
  [() => engine.fits([], { ...piece(), kind: "G" }), "a rotation from 0 to 3, and whole numbers x and y"],
  [() => engine.cellsOf({ ...piece(), kind: "G" }), "a rotation from 0 to 3, and numbers x and y"],
])("a refusal says what would be taken (%#)", (call, expected) => {
  expect(call).toThrow(expected);
});

test("what is odd, but has one meaning, is taken", () => {
  for (const timeMs of [-1, 2 ** 49 - 1]) {
    const action = packAction(timeMs, "hold");
    expect([actionTime(action), actionKind(action)]).toEqual([timeMs, "hold"]);
  }
  expect(engine.boardAt(board(), Infinity).piece).toBeNull();
  expect(engine.cellsOf({ kind: "O", rotation: 0, x: 0.5, y: 0 })).toContainEqual([1.5, 1]);
  expect(engine.mulberry32(-1)()).toBe(engine.mulberry32(2 ** 32 - 1)());
  expect(engine.playBoard(board(), Uint32Array.of(packAction(1, "hardDrop"))).board.pieces).toBe(1);
});
