import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { damageBetween, reachOf } from "./damage";
import { CELL, DEFAULT_LOOK, NO_MOTION, nextMotion, wellScene } from "./index";

const start = createBoard({ seed: 1, start: { rows: ["LLL....JJJ", "GGG....GGG"], queue: "IIT" } });
const attacks = Array(40).fill({ timeMs: 0, rows: [{ mask: 5, colours: 0 }] });
const played = (kinds) =>
  playBoard(
    start,
    kinds.map((kind, index) => packAction(index, kind)),
    attacks,
  ).board;

const holds = (outer, inner) =>
  outer.x <= inner.x + 1e-9 &&
  outer.y <= inner.y + 1e-9 &&
  outer.x + outer.width >= inner.x + inner.width - 1e-9 &&
  outer.y + outer.height >= inner.y + inner.height - 1e-9;

it("covers every shape that comes or goes", () => {
  const kinds = fc.constantFrom("left", "right", "slideLeft", "rotateCw", "hardDrop", "hold", "receive");
  const property = fc.property(fc.array(kinds, { minLength: 1, maxLength: 12 }), fc.nat(400), (inputs, nowMs) => {
    const [before, after] = [played(inputs.slice(0, -1)), played(inputs)];
    const moment = { nowMs, board: nextMotion(NO_MOTION, before, after, 0), shadow: NO_MOTION };
    const scenes = [
      wellScene({ board: before, shadow: after }),
      wellScene({ board: after, shadow: before }, DEFAULT_LOOK, moment),
    ];
    const areas = damageBetween(...scenes);
    const [old, fresh] = scenes.map(
      ({ layers }) =>
        new Map(layers.flatMap((shapes, at) => shapes.map((shape) => [at + JSON.stringify(shape), shape]))),
    );
    const changed = [...old, ...fresh].filter(([key]) => old.has(key) !== fresh.has(key));
    expect(changed.filter(([, shape]) => !areas.some((area) => holds(area, reachOf(shape))))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("is only the new cells when a piece locks across rows of the stack", () => {
  const [before, after] = [
    ["GGG..GGGG.", "GGG..GGGG."],
    ["GGGGGGGGG.", "GGGGGGGGG."],
  ].map((rows) => wellScene({ board: createBoard({ seed: 1, start: { rows, queue: "T" } }) }));
  expect(damageBetween(before, after)).toEqual([{ x: 3 * CELL, y: -2 * CELL, width: 2 * CELL, height: 2 * CELL }]);
});

it("is nothing between equal scenes, and only the piece and its ghost after a move", () => {
  expect(damageBetween(wellScene({ board: start }), wellScene({ board: start }))).toEqual([]);
  const areas = damageBetween(wellScene({ board: played(["left"]) }), wellScene({ board: played(["left", "left"]) }));
  expect(areas.map(({ width, height }) => [width / CELL, height / CELL])).toEqual([
    [5, 1],
    [5, 1],
  ]);
});
