import { expect, test } from "vitest";
import { followEstimate, reanchor, remainingAt, showCountdown, timelineAt, toLocalTime } from "./index";
import { Device, simulateCountdown } from "./testing/simulation";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test("over 50 minutes, 99% of readings are within 30 ms of the relay, and none steps back", () => {
  const runs = seeds(20).map((seed) => simulateCountdown(seed));
  const shares = runs.map(({ errorsMs }) => errorsMs.filter((ms) => ms <= 30).length / errorsMs.length);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThanOrEqual(0.99);
  expect(runs.filter((run) => run.backwardSteps > 0)).toHaveLength(0);
});

test("a slow heartbeat makes no backward step either", () => {
  expect(seeds(5).map((seed) => simulateCountdown(seed, 60_000).backwardSteps)).toEqual([0, 0, 0, 0, 0]);
});

test("one reply after a minute of sleep leaves an error of at most half its round trip", () => {
  for (const seed of seeds(300)) {
    const device = new Device(seed);
    const countdown = { remainingMs: 600_000, running: true, at: device.relay(0) };
    const [before] = seeds(10)
      .map((beat) => device.ask(beat * 2000).deliver())
      .slice(-1);
    const asleep = device.local(20_000);
    const display = showCountdown({ ...countdown, at: toLocalTime(before, countdown.at) }, asleep);
    const timeline = followEstimate(null, before, asleep);

    device.sleptMs = 60_000;
    const { arrivesMs, deliver } = device.ask(80_000);
    const after = deliver();
    const now = device.local(arrivesMs);
    const woken = reanchor(display, { ...countdown, at: toLocalTime(after, countdown.at) }, now);
    const roundTripMs = arrivesMs - 80_000;
    expect(Math.abs(remainingAt(woken, now) - (600_000 - arrivesMs))).toBeLessThanOrEqual(roundTripMs / 2);

    const behindMs = device.relay(arrivesMs) - timelineAt(followEstimate(timeline, after, now), now);
    expect(behindMs).toBeGreaterThanOrEqual(0);
    expect(behindMs).toBeLessThanOrEqual(roundTripMs);
  }
});
