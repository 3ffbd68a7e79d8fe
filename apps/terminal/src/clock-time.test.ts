import { expect, test } from "vitest";
import { parseClockTime } from "./clock-time";

test.each([
  ["10", 600_000],
  [" 7:30 ", 450_000],
  ["７：３０", 450_000],
  [":45", 45_000],
  ["0", 0],
  ["60:60", 3_660_000],
  ["01:01:00", 3_660_000],
  ...["", ":", "61", "1:61", "1.5", "-1", "ten", "02:00:00", "x:1:1", "1:2:3:4"].map((text) => [text, null]),
])("%j on the clock is %j ms", (text, ms) => {
  expect(parseClockTime(text)).toBe(ms);
});
