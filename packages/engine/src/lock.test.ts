import { expect, test } from "vitest";
import { printRow, printStack } from "./index";
import { boardWith, play, times } from "./testing/script";

test("a clear is recorded with its time, its rows and where they were", () => {
  const before = boardWith("I", ["LLLLLLLLL.", ".TTTTTTTT.", "JJJJJJJJJ."]);
  const { rows, ...facts } = play(before, "rotateCw slideRight hardDrop@70").lastClear;
  expect(rows.map(printRow)).toEqual(["LLLLLLLLL.", "JJJJJJJJJ."]);
  expect(facts).toEqual({ timeMs: 70, heights: [2, 0], spin: "none", backToBack: false, combo: 0, emptiedWell: false });
});

test("a lock that neither clears nor spins leaves the last clear on record", () => {
  const cleared = play(boardWith("IO", ["LLL....JJJ"]), "hardDrop");
  expect(play(cleared, "hardDrop").lastClear).toEqual(cleared.lastClear);
});

test("a spin that clears nothing earns no combo, ends the run and starts no back-to-back", () => {
  const before = { ...boardWith("T", [".GGGGGGGG."]), combo: 3 };
  const board = play(before, "slideLeft slideDown rotateCw hardDrop");
  expect(board).toMatchObject({ combo: 0, backToBack: false, lastClear: { spin: "mini", combo: 0, rows: [] } });
});

test("a lock with a cell in row 19 is survived", () => {
  const board = play(boardWith("OO", times(19, "GG........")), "slideLeft hardDrop");
  expect([board.toppedOutAt, printStack(board).length]).toEqual([null, 21]);
});

test("a piece is judged by its cells, not by the square that it turns in", () => {
  const board = play(boardWith("IO", times(20, "GGGGGGG...")), "slideLeft hardDrop@9");
  expect([board.toppedOutAt, printStack(board)[0]]).toEqual([9, "IIII......"]);
});
