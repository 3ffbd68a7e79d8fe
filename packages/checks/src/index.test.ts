import { expect, test } from "vitest";
import * as must from "./index";

const circle = {};
circle.next = circle;

test.each([
  ["1", '"1"'],
  [1n, "1n"],
  [undefined, "undefined"],
  [null, "null"],
  [Number.NaN, "NaN"],
  [() => 1, "a function"],
  [[1, 2], "[1,2]"],
  [Promise.resolve(), "[object Promise]"],
  [circle, "an object that JSON cannot hold"],
  ["x".repeat(5000), `"${"x".repeat(99)}…`],
])("a refusal shows the value as its caller would know it: %#", (value, shown) => {
  expect(() => must.beNumber("size", value)).toThrow(new RangeError(`size must be a number, not ${shown}`));
});

test.each([must.beWhole, must.beFinite])("a range includes its ends: %#", (check) => {
  check("size", 1, 1, 3);
  check("size", 3, 1, 3);
  expect(() => check("size", 4, 1, 3)).toThrow("number from 1 to 3, not 4");
  expect(() => check("size", 0, 1)).toThrow("number, 1 or more, not 0");
  expect(() => check("size", Infinity)).toThrow("number, not Infinity");
});
