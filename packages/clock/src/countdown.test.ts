import { expect, test } from "vitest";
import { applyCommand, endsAt, MAX_COUNTDOWN_MS, remainingAt } from "./index";

const running = { remainingMs: 10_000, running: true, at: 1000 };
const paused = { ...running, running: false };

test("a countdown that nobody has set reads 50:00 and starts from there", () => {
  expect([remainingAt(null, 5), endsAt(null)]).toEqual([3_000_000, null]);
  expect(applyCommand(null, { type: "start" }, 7)).toEqual({ remainingMs: 3_000_000, running: true, at: 7 });
});

test("a running one counts down from its anchor, and stops at zero", () => {
  expect([0, 1000, 3500, 11_000, 99_000].map((now) => remainingAt(running, now))).toEqual([10_000, 10_000, 7500, 0, 0]);
  expect(endsAt(running)).toBe(11_000);
});

test("pausing keeps what is left", () => {
  const stopped = applyCommand(running, { type: "pause" }, 4000);
  expect([remainingAt(stopped, 99_000), endsAt(stopped)]).toEqual([7000, null]);
  expect(endsAt(applyCommand(stopped, { type: "start" }, 50_000))).toBe(57_000);
});

test.each([
  ["start", running],
  ["start", { ...paused, remainingMs: 0 }],
  ["pause", paused],
  ["pause", null],
] as const)("%s on %j returns the very same value", (type, countdown) => {
  expect(applyCommand(countdown, { type }, 2000)).toBe(countdown);
});

test("setting always makes a new, paused value", () => {
  expect(applyCommand(running, { type: "set", ms: 5000 }, 2000)).toEqual({
    remainingMs: 5000,
    running: false,
    at: 2000,
  });
  expect(applyCommand(paused, { type: "set", ms: 10_000 }, 1000)).not.toBe(paused);
});

test.each([-1, MAX_COUNTDOWN_MS + 1, Number.NaN])("it cannot be set to %d", (ms) => {
  expect(() => applyCommand(null, { type: "set", ms }, 0)).toThrow(RangeError);
});
