import { expect, test } from "vitest";
import { createBot } from "./bot";
import { playSeries } from "./tournament";

const entrant = (level) => (seed) => createBot({ level, seed });

test.each([2, 3, 4, 5])("level %i beats the one below in at least 70 per cent of rounds", (level) => {
  expect(playSeries(entrant(level), entrant(level - 1), 8).wins / 8).toBeGreaterThanOrEqual(0.7);
});

test("a series counts only the challenger's wins", () => {
  expect(playSeries(entrant(1), entrant(4), 2).wins).toBe(0);
});
