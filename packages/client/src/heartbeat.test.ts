import { expect, test } from "vitest";
import { Heartbeat } from "./heartbeat";

/** The true times of the pings in 20 s, each answered in 2 ms, on a device whose clock reads `localAt`. */
function pingTimes(localAt: (trueMs: number) => number): number[] {
  const heartbeat = new Heartbeat(0);
  const times = [];
  for (let trueMs = 0; trueMs < 20_000; trueMs += 23) {
    const id = heartbeat.takePing(localAt(trueMs));
    if (id === null) continue;
    times.push(trueMs);
    heartbeat.heard({ type: "pong", id, now: 5000 + trueMs + 1, clock: null }, localAt(trueMs + 2), false);
    expect(Math.abs(heartbeat.steadyTime(localAt(trueMs + 2)) - (5000 + trueMs))).toBeLessThan(110);
  }
  return times;
}

test.each([1, 1000 / 60, 100])("settles to one ping in 2 s with a clock in steps of %d ms", (stepMs) => {
  const times = pingTimes((trueMs) => trueMs - (trueMs % stepMs));
  expect(times.filter((trueMs) => trueMs > 1000).length).toBeLessThanOrEqual(10);
});

test("asks quickly again once a reply shows that the device has slept", () => {
  const times = pingTimes((trueMs) => (trueMs < 10_000 ? trueMs : trueMs - 600));
  expect(times.filter((trueMs) => trueMs > 10_000 && trueMs < 13_000)).toHaveLength(8);
});
