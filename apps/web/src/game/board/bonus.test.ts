import { expect, test } from "vitest";
import { overtimeAt } from "./bonus";

test("overtime is announced for ten seconds before each rise", () => {
  expect([79_999, 80_000, 85_000, 90_000, 115_000, 120_000].map(overtimeAt)).toEqual([
    null,
    { rows: 0, nearness: 0 },
    { rows: 0, nearness: 0.5 },
    { rows: 1, nearness: 0 },
    { rows: 1, nearness: 0.5 },
    { rows: 2, nearness: 0 },
  ]);
});
