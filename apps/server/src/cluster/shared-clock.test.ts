import { expect, it } from "vitest";
import { SharedClock } from "./shared-clock";

function clockWithTrips() {
  let local = 0;
  const clock = new SharedClock(() => local);
  const wait = (ms) => {
    local += ms;
  };
  /** A round trip to a Redis whose time is `aheadMs` more than the local clock's. */
  const trip = (aheadMs, outMs, backMs) => {
    const sentAt = local;
    wait(outMs + backMs);
    clock.sample(sentAt, sentAt + outMs + aheadMs);
  };
  return { clock, wait, trip, error: (aheadMs) => clock.now() - local - aheadMs };
}

it("is behind by at most its quickest reply, and a slow one does not disturb it", () => {
  const { trip, error } = clockWithTrips();
  trip(5000, 10, 40);
  expect(error(5000)).toBe(-40);
  trip(5000, 1, 2);
  expect(error(5000)).toBe(-2);
  trip(5000, 900, 2000);
  expect(error(5000)).toBe(-2);
});

it("stands still until a time that it has run ahead of catches up", () => {
  const { clock, wait, trip, error } = clockWithTrips();
  trip(5000, 0, 0);
  const before = clock.now();
  trip(4950, 0, 0);
  wait(30);
  expect(clock.now()).toBe(before);
  wait(30);
  expect(error(4950)).toBe(1);
});
