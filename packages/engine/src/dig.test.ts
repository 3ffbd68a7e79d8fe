import { expect, test } from "vitest";
import { digStart, greyRowsOf } from "./dig";
import { createBoard } from "./start";

const gapsOf = (seed) => digStart(seed).rows.map((row) => row.indexOf("."));
const SEEDS = Array.from({ length: 700 }, (_, index) => Math.imul(index, 2_654_435_761) >>> 0);

test("a Dig begins on ten grey rows, each with one gap that is not above the last", () => {
  const isSound = (rows) =>
    rows.length === 10 && rows.every((row, y) => row.replace(".", "") === "GGGGGGGGG" && row !== rows[y + 1]);
  expect([...SEEDS, 2 ** 32 - 1].filter((seed) => !isSound(digStart(seed).rows))).toEqual([]);
});

test("any gap can lie under any first piece, and any other gap above it", () => {
  const pairs = (second) => new Set(SEEDS.map((seed) => `${gapsOf(seed)[9]} ${second(seed)}`)).size;
  expect(pairs((seed) => createBoard({ seed }).piece.kind)).toBe(10 * 7);
  expect(pairs((seed) => gapsOf(seed)[8])).toBe(10 * 9);
});

// Stored attempts and challenge links hold only their seed.
test("a seed always gives the same position", () => {
  expect(gapsOf(1)).toMatchInlineSnapshot(`
    [
      5,
      6,
      3,
      8,
      5,
      2,
      0,
      7,
      2,
      3,
    ]
  `);
});

test("a row counts as grey for as long as it has a grey cell", () => {
  const rows = ["IOTSZJL.LL", ".........G", "GLLL.JJJJJ", "LJ.ZSLJZSL"];
  expect(greyRowsOf(createBoard({ seed: 1, start: { rows } }))).toBe(2);
  expect(greyRowsOf(createBoard({ seed: 1, start: digStart(1) }))).toBe(10);
});
