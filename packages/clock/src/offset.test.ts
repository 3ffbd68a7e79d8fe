import { expect, test } from "vitest";
import { localTime, relayTime, toLocalTime, toRelayTime } from "./index";
import { estimateFrom, type Trip } from "./testing/sample";

test("the stamp is taken to lie midway, so an asymmetric path errs by half the difference", () => {
  const estimate = estimateFrom([0, 90, 10]);
  expect([toRelayTime(estimate, localTime(0)), toLocalTime(estimate, relayTime(5040))]).toEqual([5040, 0]);
});

test("the quickest round trip wins, and a tie is not averaged", () => {
  expect(estimateFrom([0, 100, 60], [1000, 24, 20], [2000, 50, 90]).offsetMs).toBe(5002);
  expect(estimateFrom([0, 24, 20], [1000, 20, 24]).offsetMs).toBe(5002);
});

test("after five minutes the quickest younger sample takes over", () => {
  const trips: Trip[] = [
    [0, 24, 20],
    [100_000, 60, 40],
    [200_000, 30, 40],
    [250_000, 80, 80],
  ];
  expect(estimateFrom(...trips, [299_000, 90, 90]).offsetMs).toBe(5002);
  expect(estimateFrom(...trips, [300_000, 90, 90]).offsetMs).toBe(4995);
});

test("a slow reply with one quick leg still bounds the estimate", () => {
  expect(estimateFrom([0, 90, 10], [200, 5, 300]).offsetMs).toBeCloseTo(5006, 0);
  expect(estimateFrom([0, 10, 90], [200, 300, 5]).offsetMs).toBeCloseTo(4995, 0);
});

test("a correction outlasts the bound that made it", () => {
  expect(estimateFrom([0, 90, 10], [200, 5, 300], [200_000, 150, 150]).offsetMs).toBeCloseTo(5006, 0);
});

test("drift and whole-millisecond stamps are no contradiction", () => {
  expect(estimateFrom([0, 1, 1], [200_000, 1, 1, 5030]).sampleCount).toBe(2);
  expect(estimateFrom([0.9, 0, 0, 4999.1], [2, 0, 0, 5000]).sampleCount).toBe(2);
});

test.each([65_000, -9000])("a reply that proves the offset is now %i starts afresh", (offsetMs) => {
  const estimate = estimateFrom([0, 5, 5], [1000, 5, 5], [2000, 80, 80, offsetMs]);
  expect(estimate).toMatchObject({ offsetMs, sampleCount: 1 });
});

test("steady replies do not pile up", () => {
  const trips = Array.from({ length: 500 }, (_, beat): Trip => [beat * 100, 5, 5]);
  expect(estimateFrom(...trips).candidates).toHaveLength(2);
});

test("a reply bounds the offset by its two legs, a stamp's millisecond and the drift during the trip", () => {
  const { lowestMs, highestMs } = estimateFrom([0, 4000, 1000]).bounds;
  expect([lowestMs, highestMs]).toEqual([3999, 9002]);
});

test("old bounds loosen by 200 parts in a million, on both sides", () => {
  const { lowestMs, highestMs } = estimateFrom([0, 0, 0], [99_000, 500, 500]).bounds;
  expect([lowestMs, highestMs]).toEqual([4980, 5021]);
});

test("a quicker reply takes over at once, and a winner is dropped at five minutes exactly", () => {
  expect(estimateFrom([0, 30, 10], [1000, 10, 20]).offsetMs).toBe(4995);
  const offsetAt = (receivedAt: number) => estimateFrom([0, 30, 10], [receivedAt - 200, 100, 100]).offsetMs;
  expect([300_039, 300_040].map(offsetAt)).toEqual([5010, 5000]);
});
