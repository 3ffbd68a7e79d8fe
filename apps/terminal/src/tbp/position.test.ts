import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { cellsAt, positionOf } from "./position";

test.each([
  ["I", "north", "4,5 5,5 6,5 7,5"],
  ["I", "east", "5,3 5,4 5,5 5,6"],
  ["I", "south", "3,5 4,5 5,5 6,5"],
  ["I", "west", "5,4 5,5 5,6 5,7"],
  ["O", "north", "5,5 5,6 6,5 6,6"],
  ["O", "east", "5,4 5,5 6,4 6,5"],
  ["O", "south", "4,4 4,5 5,4 5,5"],
  ["O", "west", "4,5 4,6 5,5 5,6"],
  ["T", "east", "5,4 5,5 5,6 6,5"],
  ["L", "west", "4,6 5,4 5,5 5,6"],
])("%s facing %s with its centre at 5,5 covers %s", (type, orientation, cells) => {
  expect(cellsAt({ type, orientation, x: 5, y: 5 }).map(String).sort().join(" ")).toBe(cells);
});

test("the board is forty rows from the floor up", () => {
  const { board } = positionOf(createBoard({ seed: 1, start: { rows: ["T.........", "G........L"] } }));
  expect(board).toHaveLength(40);
  expect([board[0][0], board[0][9], board[1][0], board[1][9]]).toEqual(["G", "L", "T", null]);
});

// Seed 1 deals JZIOTSL STLOJZI.
test.each([
  [[], null, "JZIOTS", "L"],
  [["hold"], "J", "ZIOTSL", "IOTSZJL"],
  [["hold", "hardDrop", "hardDrop"], "J", "OTSLST", "IOZJL"],
])("after %j the bag's contents are given, but not their order", (inputs, hold, queue, bag) => {
  const { board } = playBoard(
    createBoard({ seed: 1 }),
    inputs.map((kind, i) => packAction(i, kind)),
  );
  expect(positionOf(board)).toMatchObject({ hold, queue: [...queue], randomizer: { bag_state: [...bag] } });
});
