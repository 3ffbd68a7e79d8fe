import { expect, test } from "vitest";
import { formatCountdown, MAX_COUNTDOWN_MS, parseDuration } from "./index";

test.each([
  [-5, "00:00"],
  [0, "00:00"],
  [1, "00:01"],
  [59_001, "01:00"],
  [3_599_000, "59:59"],
  [3_599_001, "01:00:00"],
  [MAX_COUNTDOWN_MS, "01:01:00"],
])("%i ms shows as %s", (ms, text) => {
  expect(formatCountdown(ms)).toBe(text);
});

test.each([
  ["60", "60", MAX_COUNTDOWN_MS],
  ["", "", 0],
  [" 05 ", "", 300_000],
  ["", "３０", 30_000],
  ["\u200f٥", "३०", 330_000],
  ["+5.00", "-0", 300_000],
  ["5,0", "30.", 330_000],
])("%j minutes and %j seconds are %i ms", (minutes, seconds, ms) => {
  expect(parseDuration(minutes, seconds)).toEqual({ ok: true, ms });
});

test.each([
  ["61", "", "minutes", "outOfRange"],
  ["5", "-1", "seconds", "outOfRange"],
  ["1.5", "", "minutes", "notAWholeNumber"],
  ["", "1e1", "seconds", "notAWholeNumber"],
  ["1,000", "", "minutes", "notAWholeNumber"],
  ["ten", "", "minutes", "notAWholeNumber"],
])("%j and %j are refused, for the %s", (minutes, seconds, field, code) => {
  const message = expect.stringMatching(new RegExp(`^${field} .*0 to 60`, "i"));
  expect(parseDuration(minutes, seconds)).toEqual({ ok: false, error: { code, field, message } });
});
