import { createRound } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { advanceBot, createBot, playBotRound } from "./index";

const bot = createBot({ level: 1, seed: 1 });
const round = createRound({ seed: 1 });

test.each([
  ["seat", "2", () => advanceBot(bot, round, 2, 0)],
  ["timeMs", "undefined", () => advanceBot(bot, round, 0)],
  ["timeMs", "NaN", () => bot.inputsAt(round.boards[0], null, Number.NaN)],
  ["levels", "3", () => playBotRound({ seed: 1, levels: 3 })],
])("%s is refused as %s (%#)", (name, value, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
  expect(call).toThrow(value);
});
