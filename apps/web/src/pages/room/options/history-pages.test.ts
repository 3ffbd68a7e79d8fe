import { expect, test } from "vitest";
import { withEarlier, withNewest } from "./history-pages";

/** Each round is its match's letter and its number. Only a page that starts with a1 has nothing before it. */
function page(text) {
  const ids = text.split(" ");
  const matches = [...new Set(ids.map(([match]) => match))].map((id) => ({
    id,
    rounds: ids.filter(([match]) => match === id).map((round) => ({ id: round, number: Number(round[1]) })),
  }));
  return { matches, matchCount: 0, earlier: ids[0] === "a1" ? null : ids[0] };
}

test.each([
  ["a1 a2 b1 b2", "b2 b3 c1", "a1 a2 b1 b2 b3 c1"],
  ["a2 b1 c1", "b1 c1 c2", "a2 b1 c1 c2"],
  ["a1", "a1 a2", "a1 a2"],
  ["a1 a2", "c1 c2", "c1 c2"],
])("%s, with the newest page %s, is %s", (shown, newest, both) => {
  expect(withNewest(page(shown), page(newest))).toEqual(page(both));
});

test.each([
  ["b2 c1", "b2", "a1 b1", "a1 b1 b2 c1"],
  ["b1 b2", "b1", "a2 a3", "a2 a3 b1 b2"],
  ["a2 a3 b1", "b1", "a2 a3", "a2 a3 b1"],
])("%s, with the page before %s, which is %s, is %s", (shown, before, earlier, both) => {
  expect(withEarlier(page(shown), page(earlier), before)).toEqual(page(both));
});
