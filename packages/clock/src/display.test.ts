import fc from "fast-check";
import { expect, test } from "vitest";
import { type CountdownDisplay, localTime, nextSecondAt, reanchor, remainingAt, showCountdown } from "./index";

const NOW = localTime(1000);
const left = (remainingMs: number, running = true) => ({ remainingMs, running, at: NOW });
const minute = () => showCountdown(left(60_000), NOW);
const readings = (display: CountdownDisplay, ...afterMs: number[]) =>
  afterMs.map((ms) => Math.round(remainingAt(display, localTime(NOW + ms))));

test("a deliberate change shows at once", () => {
  expect(readings(minute(), 0, 1500)).toEqual([60_000, 58_500]);
  expect(showCountdown(null, NOW)).toMatchObject({ remainingMs: 3_000_000, running: false });
  expect(showCountdown(left(10), localTime(5000))).toMatchObject({ remainingMs: 0, running: false });
});

test("a small error is eased away in either direction", () => {
  expect(readings(reanchor(minute(), left(60_200), NOW), 0, 1000, 2000, 3000)).toEqual([
    60_000, 59_100, 58_200, 57_200,
  ]);
  expect(readings(reanchor(minute(), left(59_800), NOW), 0, 1000, 2000, 3000)).toEqual([
    60_000, 58_900, 57_800, 56_800,
  ]);
});

test("far ahead it holds, and far behind it jumps", () => {
  expect(readings(reanchor(minute(), left(65_000), NOW), 0, 5000, 6000)).toEqual([60_000, 60_000, 59_000]);
  expect(readings(reanchor(minute(), left(20_000), NOW), 0)).toEqual([20_000]);
});

test.each([59_900, 60_100])("every screen ends on a paused value of %i", (ms) => {
  const display = reanchor(minute(), left(ms, false), NOW);
  expect([display.running, nextSecondAt(display, NOW), ...readings(display, 9000)]).toEqual([false, null, ms]);
});

test("waking at nextSecondAt shows every second once, in order, whatever small errors arrive", () => {
  const errors = fc.array(fc.double({ min: -400, max: 400, noNaN: true }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(errors, (errorsMs) => {
      let display = showCountdown(left(12_000), NOW);
      const shown = [];
      for (let now = nextSecondAt(display, NOW); now !== null; now = nextSecondAt(display, now)) {
        const seconds = Math.ceil(remainingAt(display, now) / 1000);
        expect(remainingAt(display, localTime(now - 0.01))).toBeGreaterThan(seconds * 1000);
        expect(shown).not.toContain(seconds);
        shown.push(seconds);
        display = reanchor(display, left(12_000 + errorsMs[seconds]), now);
      }
      expect(shown).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    }),
  );
});

test("an error of a second is the most that is eased", () => {
  const afterASecond = (ms: number) => readings(reanchor(minute(), left(ms), NOW), 1000)[0];
  expect([58_999, 59_000, 61_000, 61_001].map(afterASecond)).toEqual([57_999, 58_900, 59_100, 60_000]);
});

test("a display that has reached zero stays there, though a new reading has time left", () => {
  const later = localTime(NOW + 60_000);
  expect(reanchor(minute(), left(60_300), later)).toMatchObject({ remainingMs: 0, running: false });
});

test("a second changes on the dot, and a display that holds wakes only when it moves again", () => {
  expect(nextSecondAt(showCountdown(left(2500), NOW), NOW)).toBe(NOW + 500);
  expect(nextSecondAt(reanchor(minute(), left(65_000), NOW), NOW)).toBe(NOW + 6000);
  expect(nextSecondAt(minute(), localTime(NOW + 60_000))).toBeNull();
});
