import { describe, expect, test } from "vitest";
import { ghostOf, printStack } from "./index";
import { altitude, boardWith, EMPTY, picture, play, times } from "./testing/script";

test.each([
  ["left", "..iiii...."],
  ["right", "....iiii.."],
  ["left*9", "iiii......"],
  ["slideLeft", "iiii......"],
  ["slideRight", "......iiii"],
])("%s", (inputs, row) => {
  expect(picture(play(boardWith("I"), inputs))[0]).toBe(row);
});

test("a slide stops at the stack", () => {
  expect(picture(play(boardWith("I", [".G........"]), "slideDown slideLeft"))).toEqual([".Giiii...."]);
});

test("a blocked action changes nothing but the time", () => {
  const board = play(boardWith("O"), "slideDown slideLeft");
  expect(play(board, "left slideLeft down slideDown rotateCw rotate180@50")).toEqual({ ...board, timeMs: 50 });
});

test.each([
  ["down*3", 16, 3, 0],
  ["slideDown", 0, 19, 0],
  ["hardDrop", 19, 38, 1],
  ["tick@3000", 16, 0, 0],
])("%s ends in row %i, scoring %i", (inputs, row, score, pieces) => {
  const board = play(boardWith("TT"), inputs);
  expect([altitude(board), board.score, board.pieces]).toEqual([row, score, pieces]);
});

test("a hard drop lands on an overhang, where the ghost was", () => {
  const board = boardWith("O", ["....G.....", ...times(2, "G.........")]);
  expect(ghostOf(board)).toMatchObject({ x: 4, y: 3 });
  expect(printStack(play(board, "hardDrop")).slice(0, 3)).toEqual(["....OO....", "....OO....", "....G....."]);
});

describe("hold", () => {
  test("takes the next piece the first time, and works once between locks", () => {
    expect(play(boardWith("TIO"), "hold hold")).toMatchObject({ hold: "T", piece: { kind: "I" } });
    expect(play(boardWith("TIO"), "hold hardDrop hold")).toMatchObject({ hold: "O", piece: { kind: "T" } });
  });

  test("spawns the piece afresh", () => {
    const board = play(boardWith("T", [], { hold: "I" }), "rotateCw slideLeft slideDown hold");
    expect(picture(board)).toEqual(["...iiii...", ...times(19, EMPTY)]);
  });

  test("tops out if the piece that comes out is blocked", () => {
    expect(play(boardWith("O", times(21, "...G......"), { hold: "I" }), "hold@5").toppedOutAt).toBe(5);
  });
});
