import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { CELL, DEFAULT_LOOK, svgOf, trayScene, wellScene } from "./index";

const boardOf = (rows, queue = "O") => createBoard({ seed: 1, start: { rows, queue } });
const shapesOf = (scene, test) => scene.layers.flat().filter(test);
const cellsOf = (shapes) => shapes.map(({ x, y }) => `${x / CELL},${-y / CELL - 1}`).join(" ");
const inked = (scene, ink, kind = "block") =>
  cellsOf(shapesOf(scene, (shape) => shape.kind === kind && shape.colour === DEFAULT_LOOK.inks[ink]));

it("puts the stack, the piece and its ghost in their cells and colours", () => {
  const scene = wellScene({ board: boardOf(["T........G", "LL..L....."]) });
  expect(["T", "G", "L", "O"].map((ink) => inked(scene, ink))).toEqual([
    "0,1",
    "9,1",
    "0,0 1,0 4,0",
    "4,20 5,20 4,19 5,19",
  ]);
  expect(inked(scene, "O", "outline")).toBe("4,2 5,2 4,1 5,1");
});

it("draws each run of a shadow's cells as one box", () => {
  const scene = wellScene({ board: null, shadow: { ...boardOf(["LLJ......T"]), piece: null } });
  const runs = shapesOf(scene, ({ colour }) => colour === DEFAULT_LOOK.shadow);
  expect(runs.map(({ kind, x, width, opacity }) => [kind, x / CELL, width / CELL, opacity])).toEqual([
    ["box", 0, 3, 0.22],
    ["box", 9, 1, 0.22],
  ]);
});

it("greys a stack that has topped out, and reddens the wall of a high one", () => {
  const wallOf = (height) =>
    shapesOf(wellScene({ board: boardOf(Array(height).fill("T.........")) }), ({ kind }) => kind === "wall")[0].colour;
  expect([wallOf(16), wallOf(17)]).toEqual([DEFAULT_LOOK.wall, DEFAULT_LOOK.danger]);
  expect(inked(wellScene({ board: { ...boardOf(["TL........"]), piece: null } }), "G")).toBe("0,0 1,0");
});

it("shows a notch for each waiting row", () => {
  const queued = createBoard({ seed: 1, rules: { arrival: "queued" } });
  const { board } = playBoard(
    queued,
    [packAction(1, "receive")],
    [{ timeMs: 0, rows: Array(3).fill({ mask: 1, colours: 0 }) }],
  );
  expect(shapesOf(wellScene({ board }), ({ x }) => x < 0)).toHaveLength(3);
});

it("gives every ink a mark of its own when patterns are on", () => {
  const scene = wellScene({ board: boardOf(["IOTSZJLG.."]) }, { ...DEFAULT_LOOK, patterns: true });
  const marks = shapesOf(scene, ({ kind }) => kind === "block").map(({ detail }) => detail);
  expect(new Set(marks.filter(Boolean)).size).toBe(8);
});

it("centres each piece in its slot of a tray, and leaves out what has no slot", () => {
  const { layers } = trayScene({ pieces: ["I", "T", "O"], slots: 2 });
  const middles = [layers[0].slice(0, 4), layers[0].slice(4)].map((blocks) =>
    ["x", "y"].map(
      (axis) => (Math.min(...blocks.map((b) => b[axis])) + Math.max(...blocks.map((b) => b[axis])) + CELL) / 2 / CELL,
    ),
  );
  expect(middles).toEqual([
    [2, 1.5],
    [2, 4.5],
  ]);
});

it("writes a full well as a few paths with no style", () => {
  const svg = svgOf(wellScene({ board: boardOf(Array(18).fill("IOTSZJLG.G")), shadow: boardOf(["T........."]) }));
  expect(svg.match(/<path/g).length).toBeLessThan(20);
  expect(svg).not.toContain("style");
});

it("keeps words and colours from becoming markup", () => {
  const shape = { kind: "text", x: 0, y: 0, width: 1, height: 1, colour: '"><a>', opacity: 1, detail: "<script>&" };
  const svg = svgOf({ x: 0, y: 0, width: 1, height: 1, layers: [[shape]] });
  expect(svg.match(/<\/?\w+/g)).toEqual(["<svg", "<text", "</text", "</svg"]);
  expect(svg).toContain('fill="&#34;>&#60;a>"');
});
