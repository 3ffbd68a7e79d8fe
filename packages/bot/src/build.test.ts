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

/** Sixty pieces under bonus attacks, alone. */
function played(skill) {
  const bot = botWith(skill, 1);
  const clears = new Set();
  let round = createRound({ seed: 1, rules: { attack: "bonus" } });
  for (let timeMs = 0; round.boards[0].pieces < 60; timeMs += 8) {
    round = advanceBot(bot, round, 0, timeMs).round;
    const { lastClear } = round.boards[0];
    clears.add(`${lastClear?.spin} ${lastClear?.rows.length}`);
  }
  return { clears: [...clears], rowsSent: round.boards[0].rowsSent };
}

test("a builder spins, and sends over three times the rows of one who clears at once", () => {
  const [builder, clearer] = [played(skillOf(4, 10)), played({ ...skillOf(4, 10), buildingBeam: 0 })];
  expect(builder.clears).toContain("full 2");
  expect(clearer.rowsSent).toBeGreaterThan(0);
  expect(builder.rowsSent).toBeGreaterThan(3 * clearer.rowsSent);
});

test("overtime ends a round with queued arrival", () => {
  const entrant = (seed) => botWith({ ...skillOf(4, 1.5), buildingBeam: 0 }, seed);
  const { longestRoundMs } = playSeries(entrant, entrant, 1, { attack: "bonus", arrival: "queued" });
  expect(longestRoundMs).toBeGreaterThan(90_000);
  expect(longestRoundMs).toBeLessThan(300_000);
});
