import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Batcher } from "./batcher";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ["takes nothing more", () => []],
  ["adds and takes more, as a commit does", (batcher) => [batcher.add("made")].flatMap(() => batcher.take())],
])("keeps its pace under a steady stream when each handing over %s", (_, takeMore) => {
  const times = [];
  const handed = [];
  const batcher = new Batcher(10, (items) => {
    times.push(performance.now());
    handed.push(...items, ...takeMore(batcher));
  });
  const sent = Array.from({ length: 1000 }, (_, index) => index);
  for (const item of sent) {
    batcher.add(item);
    vi.advanceTimersByTime(1);
    expect(vi.getTimerCount()).toBeLessThanOrEqual(1);
  }
  vi.runAllTimers();
  expect(handed.filter((item) => item !== "made")).toEqual(sent);
  expect(times).toEqual(Array.from({ length: 101 }, (_, index) => times[0] + index * 10));
});
