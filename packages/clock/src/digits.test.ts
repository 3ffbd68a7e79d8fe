import { expect, test } from "vitest";
import { withPlainDigits } from "./index";

test("reads the digits of every decimal numbering system that the platform can write", () => {
  const written = Intl.supportedValuesOf("numberingSystem")
    .map((numberingSystem) => (1234567890).toLocaleString("en", { numberingSystem, useGrouping: false }))
    .filter((text) => /^\p{Decimal_Number}+$/u.test(text));
  expect(new Set(written).size).toBeGreaterThan(50);
  expect(new Set(written.map(withPlainDigits))).toEqual(new Set(["1234567890"]));
});

test.each(["2,5", "٢٫٥", "２．５", "2。5", "\u200f۲.۵\u00a0"])("%j is 2.5", (text) => {
  expect(withPlainDigits(text)).toBe("2.5");
});
