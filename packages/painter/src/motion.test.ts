import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { isMoving } from "./effects";
import { DEFAULT_LOOK, NO_MOTION, nextMotion, wellScene } from "./index";

const board = createBoard({ seed: 1, start: { rows: ["T.........", "LLL....JJJ"], queue: "IO" } });
const attack = { timeMs: 0, rows: [1, 2].map((mask) => ({ mask, colours: 0 })) };
const after = (...kinds) =>
  playBoard(
    board,
    kinds.map((kind, index) => packAction(index, kind)),
    [attack],
  ).board;

it.each([
  [["left"], {}],
  [["hold"], {}],
  [["hardDrop"], { clear: { atMs: 500, clear: expect.objectContaining({ heights: [0] }) } }],
  [["slideRight", "hardDrop"], { lock: { atMs: 500, masks: [0, 0b1111000000] } }],
  [["receive"], { rise: { atMs: 500, rows: 2 } }],
  [["hardDrop", "hardDrop", "hardDrop"], {}],
])("finds the motion of %j in one frame", (kinds, motion) => {
  expect(nextMotion(NO_MOTION, board, after(...kinds), 500)).toEqual({ ...NO_MOTION, ...motion });
});

it("cuts when a replay goes backwards", () => {
  const cleared = after("hardDrop");
  expect(nextMotion(nextMotion(NO_MOTION, board, cleared, 0), cleared, board, 16)).toEqual(NO_MOTION);
});

it.each([["hardDrop"], ["slideRight", "hardDrop"], ["receive"]])("comes to rest after %s", (...kinds) => {
  const next = after(...kinds);
  const motion = nextMotion(NO_MOTION, board, next, 0);
  const sceneAt = (nowMs, look = DEFAULT_LOOK) =>
    wellScene({ board: next }, look, { nowMs, board: motion, shadow: NO_MOTION });
  let restsAtMs = 0;
  while (isMoving(motion, restsAtMs)) restsAtMs += 16;
  expect(sceneAt(50)).not.toEqual(wellScene({ board: next }));
  expect(sceneAt(restsAtMs)).toEqual(wellScene({ board: next }));
  expect(sceneAt(50, { ...DEFAULT_LOOK, still: true })).toEqual(wellScene({ board: next }));
});

it("starts arriving rows below the floor, so that the old stack does not jump", () => {
  const risen = after("receive");
  const moment = { nowMs: 0, board: nextMotion(NO_MOTION, board, risen, 0), shadow: NO_MOTION };
  const purple = (scene) => scene.layers.flat().find(({ colour }) => colour === DEFAULT_LOOK.inks.T);
  expect(purple(wellScene({ board: risen }, DEFAULT_LOOK, moment))).toEqual(purple(wellScene({ board })));
});

it.each([
  ["plain", ["QUAD", "ALL CLEAR"]],
  ["bonus", ["QUAD", "ALL CLEAR", "4 SENT"]],
])("says what a clear sent only where the rule makes that news: %s", (attack, words) => {
  const before = createBoard({ seed: 1, rules: { attack }, start: { rows: Array(4).fill("GGGGGGGGG."), queue: "I" } });
  const actions = ["rotateCw", "slideRight", "hardDrop"].map((kind, index) => packAction(index, kind));
  const next = playBoard(before, actions).board;
  const moment = { nowMs: 300, board: nextMotion(NO_MOTION, before, next, 0), shadow: NO_MOTION };
  const shapes = wellScene({ board: next }, DEFAULT_LOOK, moment).layers.flat();
  expect(shapes.filter(({ kind }) => kind === "text").map(({ detail }) => detail)).toEqual(words);
});
