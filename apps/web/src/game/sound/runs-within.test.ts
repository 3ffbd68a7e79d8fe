import { expect, it, onTestFinished, vi } from "vitest";
import { runsWithin } from "./runs-within";

it.each([
  ["running", 9000, true],
  ["suspended", 150, true],
  ["interrupted", 150, true],
  ["suspended", 250, false],
])("a %s context that takes %i ms to resume is in time for 200 ms: %s", async (state, resumeMs, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const answer = runsWithin({ state, resume: () => new Promise((resolve) => setTimeout(resolve, resumeMs)) }, 200);
  await vi.runAllTimersAsync();
  expect(await answer).toBe(expected);
});
