import { expect, test } from "vitest";
import { scoreOf } from "./score";

const series = (won, lost, drawn = 0) => [...Array(won).fill(0), ...Array(lost).fill(1), ...Array(drawn).fill(null)];

// The first three are Newcombe's (1998) examples of the score method: 81 of 263, 0 of 20 and 1 of 29.
test.each([
  [series(162, 364), 0.2553, 0.3662],
  [series(0, 40), 0, 0.1611],
  [series(0, 54, 4), 0.0061, 0.1718],
  [series(40, 0), 0.8389, 1],
  [[], 0, 1],
])("the interval counts a seed's two rounds as one trial, and a draw as half a win (%#)", (winners, low, high) => {
  expect(scoreOf(winners).interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("it holds the true share about 95 times in 100 even if both rounds of a seed always go the same way", () => {
  const seeds = 25;
  const shares = Array.from({ length: 99 }, (_, i) => (i + 1) / 100);
  const coverages = shares.map((share) => {
    let chance = (1 - share) ** seeds;
    let covered = 0;
    for (let won = 0; won <= seeds; won++) {
      const [low, high] = scoreOf(series(2 * won, 2 * (seeds - won))).interval;
      if (low <= share && share <= high) covered += chance;
      chance *= ((seeds - won) / (won + 1)) * (share / (1 - share));
    }
    return covered;
  });
  expect(coverages.reduce((sum, each) => sum + each) / shares.length).toBeCloseTo(0.95, 2);
});
