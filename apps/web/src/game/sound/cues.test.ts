import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { cuesBetween } from "./cues";

const board = createBoard({ seed: 1, start: { rows: ["LLL....JJJ"], queue: "IO" } });
const attack = { timeMs: 0, rows: [{ mask: 1, colours: 0 }] };

it.each([
  [["left"], ["move"]],
  [["rotateCw"], ["turn"]],
  [["hold"], ["hold"]],
  [["hardDrop"], ["clear"]],
  [["slideLeft", "hardDrop"], ["lock"]],
  [["receive"], ["rise"]],
  [["hardDrop", "hardDrop", "hardDrop"], []],
])("sounds %j in one frame", (kinds, cues) => {
  const actions = kinds.map((kind, index) => packAction(index, kind));
  expect(cuesBetween(board, playBoard(board, actions, [attack]).board)).toEqual(cues);
});
