import fc from "fast-check";
import { expect, test } from "vitest";
import { followEstimate, localTime, type Timeline, timelineAt } from "./index";
import { estimateFrom } from "./testing/sample";

const first = () => followEstimate(null, estimateFrom([0, 0, 0]), localTime(0));
const offsetAt = (timeline: Timeline, now: number) => timelineAt(timeline, localTime(now)) - now;
const follow = (timeline: Timeline, now: number, offsetMs: number, legMs = 10) =>
  followEstimate(timeline, estimateFrom([now - 2 * legMs, legMs, legMs, offsetMs]), localTime(now));

test("the first estimate is adopted outright", () => {
  expect(offsetAt(first(), 700)).toBe(5000);
});

test.each([100, -100])("a change of %i ms is slewed in", (changeMs) => {
  const timeline = follow(first(), 1000, 5000 + changeMs);
  expect([1000, 2000, 3000, 9000].map((now) => offsetAt(timeline, now) - 5000)).toEqual([
    0,
    changeMs / 2,
    changeMs,
    changeMs,
  ]);
});

test("after a sleep it jumps no further than the reply proves", () => {
  const timeline = follow(first(), 1000, 65_000, 100);
  expect(offsetAt(timeline, 1000)).toBeCloseTo(64_900, 0);
  expect(offsetAt(timeline, 4000)).toBe(65_000);
});

test("a guess that is far ahead, but proves nothing, makes no jump", () => {
  expect(offsetAt(follow(first(), 5000, 6000, 2000), 5000)).toBe(5000);
});

test("far ahead of the relay, it nearly holds until the relay has caught up", () => {
  const holding = follow(first(), 1000, 3000);
  expect(timelineAt(holding, localTime(2000)) - timelineAt(holding, localTime(1000))).toBeCloseTo(50);
  expect(offsetAt(follow(holding, 2800, 3000), 3200)).toBe(3000);
});

test("no estimate makes it run backwards", () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 2000, max: 8000 }), fc.nat(400));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let timeline = first();
      let now = 0;
      for (const [gapMs, offsetMs, legMs] of steps) {
        const earlier = timelineAt(timeline, localTime(now));
        now += gapMs;
        const before = timelineAt(timeline, localTime(now));
        timeline = follow(timeline, now, offsetMs, legMs);
        expect(before).toBeGreaterThan(earlier);
        expect(timelineAt(timeline, localTime(now))).toBeGreaterThanOrEqual(before);
      }
    }),
  );
});

test("it jumps only when proved more than 250 ms behind", () => {
  expect([5250, 5251].map((offsetMs) => offsetAt(follow(first(), 1000, offsetMs, 0), 1000))).toEqual([5000, 5251]);
});

test("it holds only when proved more than 500 ms ahead, and then until it is not ahead at all", () => {
  const secondOf = (timeline: Timeline, now: number) => 1000 + offsetAt(timeline, now + 1000) - offsetAt(timeline, now);
  // A stamp of 4499 allows an offset of 4500. The hold ends within the second, when all 502 ms are lost.
  expect([4499, 4498].map((offsetMs) => secondOf(follow(first(), 1000, offsetMs, 0), 1000))).toEqual([950, 498]);
  const holding = follow(first(), 1000, 3000, 0);
  expect([4900, 4999].map((offsetMs) => follow(holding, 1000, offsetMs, 0).ease.rate)).toEqual([0.95, 0.05]);
});

test("a moment before the latest estimate is read at true speed", () => {
  expect(offsetAt(follow(first(), 1000, 5100), 400)).toBe(5000);
});
