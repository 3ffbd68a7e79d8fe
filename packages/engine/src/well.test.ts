import { expect, test } from "vitest";
import { cellsOf, dropDistance, fits, ghostOf, spawnPosition } from "./index";
import { boardWith, times } from "./testing/script";

const square = (x: number, y: number) => ({ kind: "O", rotation: 0, x, y }) as const;

test.each([
  [0, 0, true],
  [8, 38, true],
  [-1, 0, false],
  [9, 0, false],
  [0, -1, false],
  [0, 39, false],
])("everything beyond the grid is solid: that an O fits at %i, %i is %s", (x, y, expected) => {
  expect(fits([], square(x, y))).toBe(expected);
});

test("a piece fits beside and under a cell, but not on it", () => {
  const { rows } = boardWith("O", ["....G.....", "..........", ".........."]);
  const free = (y: number) => [2, 3, 4, 5].filter((x) => fits(rows, square(x, y)));
  expect([0, 1, 2, 3].map(free)).toEqual([
    [2, 3, 4, 5],
    [2, 5],
    [2, 5],
    [2, 3, 4, 5],
  ]);
});

test("a piece falls to the first thing under it", () => {
  const { rows } = boardWith("O", ["....G.....", ...times(3, "G.........")]);
  expect([square(4, 10), square(6, 10), square(4, 1)].map((piece) => dropDistance(rows, piece))).toEqual([6, 10, 1]);
});

test("a piece appears with its bottom in row 20", () => {
  expect(cellsOf(spawnPosition("I")).join(" ")).toBe("3,20 4,20 5,20 6,20");
});

test("a board that has topped out has no ghost", () => {
  expect(ghostOf(boardWith("T", times(21, "....G.....")))).toBeNull();
});
