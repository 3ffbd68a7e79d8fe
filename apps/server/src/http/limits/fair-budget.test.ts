import { expect, test } from "vitest";
import { FairBudget } from "./fair-budget";

/** Each step is a holder, whose letter is its address, and all that it then holds. The budget is 10. */
function evictedBy(steps) {
  const evicted = [];
  const budget = new FairBudget(10, (holder) => evicted.push(holder));
  for (const step of steps.split(" ")) budget.hold(step.slice(0, 2), step[0], Number(step.slice(3)));
  return evicted.join(" ");
}

test.each([
  ["nobody up to the bound", "a1=5 b1=5", ""],
  ["the oldest holder of the address that holds most", "b1=3 a1=2 a2=2 a3=3 c1=1", "a1"],
  ["as many as it takes", "a1=2 a2=2 a3=6 b1=3", "a1 a2"],
  ["the one that grows, if it holds most", "a1=3 b1=4 b1=8", "b1"],
  ["nobody for what has been given back", "a1=9 a1=1 b1=9 b1=0 c1=9", ""],
])("it evicts %s", (_, steps, evicted) => {
  expect(evictedBy(steps)).toBe(evicted);
});
