import { createBoard } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { attackValue, stackCost } from "./judge";

const rowsOf = (...rows) => createBoard({ seed: 1, start: { rows } }).rows;
const costOf = (...rows) => stackCost(rowsOf(...rows), 0, true);
const harmOf = (floor, ...rows) => attackValue(rowsOf(...rows).toReversed(), { floor: rowsOf(floor)[0], height: 1 });

test("a covered gap is more trouble than an open one, and more so the deeper it is buried", () => {
  const open = costOf(".GG.......", ".GG.......", ".GGGGGGGGG");
  const covered = costOf(".GG.......", "GG........", ".GGGGGGGGG");
  expect(covered).toBeGreaterThan(open);
  expect(costOf("GG........", "GG........", ".GGGGGGGGG")).toBeGreaterThan(costOf("GG........", ".GGGGGGGGG"));
});

test("queued rows make a high stack more dangerous", () => {
  const rows = rowsOf(...Array(12).fill("GGGGGGGG.."));
  expect(stackCost(rows, 6, true)).toBeGreaterThan(stackCost(rows, 0, true));
});

test("a row does more harm if the opponent's floor covers its gap", () => {
  expect(harmOf("GGGGGGGGG.", ".GGGGGGGGG")).toBeGreaterThan(harmOf("GGGGGGGGG.", "GGGGGGGGG."));
});

test("rows with staggered gaps do more harm than rows with a shaft", () => {
  const floor = "..GGGGGGGG";
  expect(harmOf(floor, "G.GGGGGGGG", "..GGGGGGGG")).toBeGreaterThan(harmOf(floor, ".GGGGGGGGG", ".GGGGGGGGG"));
});

test("a wider gap does more harm", () => {
  expect(harmOf("GGGGG.....", "GGGGGG....")).toBeGreaterThan(harmOf("GGGGG.....", "GGGGGGGGG."));
});
