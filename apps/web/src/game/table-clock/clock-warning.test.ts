import { expect, it } from "vitest";
import { ranThroughWarning } from "./clock-warning";

const at = (seconds, change = {}) => ({ remainingMs: 900_000 + seconds * 1000, running: true, revision: 1, ...change });

it.each([
  ["running down onto 15:00", at(1), at(0), true],
  ["a late timer that skips 15:00", at(1), at(-1.5), true],
  ["the second before", at(2), at(1), false],
  ["the second after", at(0), at(-1), false],
  ["a player's own set, before the relay confirms it", at(60), at(0, { running: false }), false],
  ["a set and a start heard together", at(60), at(-1, { revision: 3 }), false],
  ["a tab that wakes minutes later", at(60), at(-120), false],
])("decides on the glow for %s", (_case, before, after, glows) => {
  expect(ranThroughWarning(before, after)).toBe(glows);
});
