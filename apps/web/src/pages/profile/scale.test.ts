import fc from "fast-check";
import { expect, it } from "vitest";
import { nearest, placesOf, ticksFor } from "./scale";

it.each([
  [[1662, 1338], 10, [1300, 1400, 1500, 1600, 1700]],
  [[1500], 10, [1500, 1510]],
  [[0, 0], 1, [0, 1]],
  [[0.61, 0.88], 0.1, [0.6, 0.7, 0.8, 0.9]],
])("rules %j at round values", (values, leastStep, ticks) => {
  expect(ticksFor(values, leastStep)).toEqual(ticks);
});

it("takes in any values with two to five lines", () => {
  const values = fc.array(
    fc.integer({ min: -50_000, max: 400_000 }).map((each) => each / 100),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(values, fc.constantFrom(0.1, 1, 10), (each, leastStep) => {
      const ticks = ticksFor(each, leastStep);
      expect([2, 3, 4, 5]).toContain(ticks.length);
      expect(each.filter((value) => value < ticks[0] || value > ticks.at(-1))).toEqual([]);
    }),
    { seed: 1 },
  );
});

it("gives every round the same width, and puts a lone point in the middle", () => {
  const places = placesOf([{ rounds: 8 }, { rounds: 3 }, { rounds: 1 }]);
  expect(places).toEqual([0, 75, 100]);
  expect([-20, 40, 90].map((percent) => nearest(places, percent))).toEqual([0, 1, 2]);
  expect(placesOf([{ rounds: 1 }])).toEqual([50]);
});
