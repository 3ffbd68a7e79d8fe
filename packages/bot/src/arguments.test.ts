import { createRound } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { advanceBot, botSeeds, createBot, placementsOf, playBotRound, reviewReplay } from "./index";

const bot = createBot({ level: 1, seed: 1 });
const round = createRound({ seed: 1 });

test.each([
  ["seat", "2", () => advanceBot(bot, round, 2, 0)],
  ["timeMs", "undefined", () => advanceBot(bot, round, 0)],
  ["timeMs", "NaN", () => bot.inputsAt(round.boards[0], null, Number.NaN)],
  ["levels", "3", () => playBotRound({ seed: 1, levels: 3 })],
  ["limitMs", '"100"', () => playBotRound({ seed: 1, levels: [1, 1], limitMs: "100" })],
  ["seed", "1.5", () => botSeeds(1.5)],
  ["options", "true", () => placementsOf(round.boards[0], true)],
  ["options.hold", '"no"', () => placementsOf(round.boards[0], { hold: "no" })],
  ["players", "undefined", () => reviewReplay({ seed: 1 })],
  ["onProgress", '{"every":1}', () => reviewReplay({ seed: 1, players: [{ actions: [] }] }, { every: 1 })],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
