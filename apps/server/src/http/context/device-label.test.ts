import { expect, test } from "vitest";
import { deviceLabelOf } from "./device-label";

test.each([
  ["Firefox on Android", "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"],
  [
    "Safari on iPhone",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
  ],
  ["A browser on Windows", "Call support now/1.0 (Windows NT 10.0)"],
  ["A program", "curl/8.5.0"],
  ["A program", undefined],
])("%s is %s", (label, agent) => {
  expect(deviceLabelOf({ headers: { "user-agent": agent } })).toBe(label);
});
