import { expect, it } from "vitest";
import { readCount, readTime } from "./typed-time";

const range = { leastMs: 1000, mostMs: 3_600_000 };

it.each([
  [600, ["10", " 10 ", "10:00", "10.00", "10 Min", "10minutes", "１０：００", "١٠", "10:00 min", "00:10:00"]],
  [450, ["7:30", "07 : 30", "7.5", "7,5", "7m30s", "7 min 30", "7 30", "450 s"]],
  [30, [":30", "0:30", ".5", "30 seconds"]],
  [3600, ["60", "1h", "01:00:00"]],
])("reads %i seconds however they are typed", (seconds, texts) => {
  expect(texts.map((text) => readTime(text, range))).toEqual(texts.map(() => seconds * 1000));
});

it.each(["ten", "10.30", "7:5", "7:75", "-3", "1e1", "1.000", ""])("asks again for %j", (text) => {
  expect(readTime(text, range)).toMatch(/^Type minutes/);
});

it.each(["0", "61", "600"])("gives the range for %s", (text) => {
  expect(readTime(text, range)).toBe("The time must be from 00:01 to 60 minutes.");
});

it("takes nothing for none, and zero too unless zero is a time", () => {
  const optional = { ...range, isOptional: true };
  expect(["", "None", "0"].map((text) => readTime(text, optional))).toEqual([null, null, null]);
  expect(readTime("0", { ...optional, leastMs: 0 })).toBe(0);
});

it("reads a count within its bounds", () => {
  expect([" ２ ", "0", "10", "1.5", ""].map((text) => readCount(text, 1, 9))).toEqual([2, null, null, null, null]);
});
