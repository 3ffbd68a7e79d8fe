import { expect, test } from "vitest";
import { altitude, boardWith, play, times } from "./testing/script";

test("a piece falls a row at once beside a stack that is out of sight", () => {
  expect(altitude(boardWith("T", times(25, "G.........")))).toBe(19);
});

test("a piece spawns with 15 resets, which turns spend and falling back does not", () => {
  const lifted = play(boardWith("T"), "slideDown rotate180 rotate180");
  const landed = play(lifted, "down");
  expect([lifted, landed].map((board) => [altitude(board), board.piece?.resetsLeft])).toEqual([
    [1, 13],
    [0, 13],
  ]);
});
