import { expect, test } from "vitest";
import { handicapStart } from "./grey-rows";

// A room's log holds only the seed.
test("a seed always gives the same handicap", () => {
  expect(handicapStart(7, 4).rows).toEqual(["GGGGG.GGGG", "G.GGGGGGGG", "GGGG.GGGGG", "GGGGG.GGGG"]);
});

test("no handicap is an empty well", () => {
  expect(handicapStart(7, 0)).toEqual({});
});
