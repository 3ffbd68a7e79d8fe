import { createBoard, createRound } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { botWith } from "./bot";
import { builtCost, slotOf } from "./build";
import { stackCost } from "./judge";
import { skillOf } from "./level";
import { placementsOf } from "./placement";
import { advanceBot } from "./round";
import { playSeries } from "./tournament";

const boardOf = (...rows) => createBoard({ seed: 1, start: { rows, queue: "T" } });

test("a slot is a place where the engine counts a full T-spin", () => {
  const board = boardOf("...G......", "GGG...GGGG", "GGGG.GGGGG");
  expect(placementsOf(board)).toContainEqual(expect.objectContaining({ position: slotOf(board.rows), spin: "full" }));
});

test.each([
  ["no overhang", [".........G", "GGG...GGGG", "GGGG.GGGGG"]],
  ["two overhangs", ["...G.G....", "GGG...GGGG", "GGGG.GGGGG"]],
  ["a roof", [".....G....", "...G......", "GGG...GGGG", "GGGG.GGGGG"]],
])("there is no slot with %s", (_, rows) => {
  expect(slotOf(boardOf(...rows).rows)).toBeNull();
});

test("to a builder an open shaft is a gain, and a roofed one as bad as ever", () => {
  const shaft = Array(4).fill("GGGGGGGGG.");
  expect(builtCost(boardOf(...shaft).rows, 0)).toBeLessThan(builtCost([], 0));
  const { rows } = boardOf("........GG", ...shaft);
  expect(builtCost(rows, 0)).toBe(stackCost(rows, 0, true));
});

test.each([4, 5])("level %i clears four rows and spins under bonus attacks", (level) => {
  const bot = botWith(skillOf(level, 10), 1);
  const clears = new Set();
  let round = createRound({ seed: 1, rules: { attack: "bonus" } });
  for (let timeMs = 0; timeMs < 15_000; timeMs += 8) {
    round = advanceBot(bot, round, 0, timeMs).round;
    const { lastClear } = round.boards[0];
    clears.add(`${lastClear?.spin} ${lastClear?.rows.length}`);
  }
  expect([...clears]).toEqual(expect.arrayContaining(["none 4", "full 2"]));
});

test("building beats clearing at once, and overtime ends a round with queued arrival", () => {
  const entrant = (builds) => (seed) => botWith({ ...skillOf(4, 1.5), builds }, seed);
  const { wins, longestRoundMs } = playSeries(entrant(true), entrant(false), 8, { attack: "bonus", arrival: "queued" });
  expect(wins).toBeGreaterThan(4);
  expect(longestRoundMs).toBeLessThan(300_000);
});
