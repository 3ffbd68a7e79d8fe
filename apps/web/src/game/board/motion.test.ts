import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { cuesBetween } from "../sound/cues";
import { nextMotion } from "./motion";

const STILL = { clear: null, rise: null, lock: null };
const board = createBoard({ seed: 1, start: { rows: ["LLL....JJJ"], queue: "IO" } });
const attack = {
  timeMs: 0,
  rows: [
    { mask: 1, colours: 0 },
    { mask: 2, colours: 0 },
  ],
};
const after = (kinds) =>
  playBoard(
    board,
    kinds.map((kind, index) => packAction(index, kind)),
    [attack],
  ).board;

it.each([
  [["left"], {}, ["move"]],
  [["rotateCw"], {}, ["turn"]],
  [["hold"], {}, ["hold"]],
  [["hardDrop"], { clear: expect.objectContaining({ heights: [0] }) }, ["clear"]],
  [["slideLeft", "hardDrop"], { lock: { key: 1, masks: [0, 0b1111] } }, ["lock"]],
  [["receive"], { rise: { key: 2, rows: 2 } }, ["rise"]],
  [["hardDrop", "hardDrop", "hardDrop"], {}, []],
])("shows and sounds %j in one frame", (kinds, motion, cues) => {
  expect(nextMotion(STILL, board, after(kinds))).toEqual({ ...STILL, ...motion });
  expect(cuesBetween(board, after(kinds))).toEqual(cues);
});

it("cuts when a replay goes backwards", () => {
  const cleared = after(["hardDrop"]);
  expect(nextMotion(nextMotion(STILL, board, cleared), cleared, board)).toEqual(STILL);
});
