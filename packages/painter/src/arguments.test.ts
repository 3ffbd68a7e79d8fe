import { createBoard } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { blockPath, DEFAULT_LOOK, NO_MOTION, nextMotion, svgOf, trayScene, wellScene } from "./index";

const board = createBoard({ seed: 1 });

test.each([
  ["boards", '{"rules"', () => wellScene(board)],
  ["look", '{"still":true}', () => wellScene({ board }, { still: true })],
  ["look", '{"inks"', () => wellScene({ board }, { ...DEFAULT_LOOK, shadowOpacity: 22 })],
  ["moment.nowMs", "undefined", () => wellScene({ board }, DEFAULT_LOOK, {})],
  ["tray.pieces", '["I",null]', () => trayScene({ pieces: ["I", null], slots: 2 })],
  ["tray.slots", "undefined", () => trayScene({ pieces: ["I"] })],
  ["scene.layers", "undefined", () => svgOf({ board })],
  ["scene.width", "-1", () => svgOf({ ...wellScene({ board }), width: -1 })],
  ["atMs", "undefined", () => nextMotion(NO_MOTION, null, board)],
  ["y", "NaN", () => blockPath(0, Number.NaN)],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
