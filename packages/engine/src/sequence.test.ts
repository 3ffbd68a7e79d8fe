import fc from "fast-check";
import { expect, test } from "vitest";
import { type Board, createBoard, mulberry32, previewOf } from "./index";
import { boardWith } from "./testing/script";

const dealt = (board: Board, count: number) => [board.piece?.kind, ...previewOf(board, count - 1)].join("");

test("seed 1 deals JZIOTSL STLOJZI, and five pieces are previewed", () => {
  expect(dealt(createBoard({ seed: 1 }), 14)).toBe("JZIOTSLSTLOJZI");
  expect(previewOf(createBoard({ seed: 1 })).join("")).toBe("ZIOTS");
});

test("each bag is IOTSZJL, shuffled from the back by one generator", () => {
  fc.assert(
    fc.property(fc.nat(0xffffffff), (seed) => {
      const next = mulberry32(seed);
      const bags = Array.from({ length: 5 }, () => {
        const bag = [..."IOTSZJL"];
        for (let i = 6; i > 0; i--) {
          const j = next() % (i + 1);
          [bag[i], bag[j]] = [bag[j], bag[i]];
        }
        return bag.join("");
      });
      expect(dealt(createBoard({ seed }), 35)).toBe(bags.join(""));
    }),
  );
});

test("the bags follow a start's queue from their beginning", () => {
  expect(dealt(boardWith("OO"), 9)).toBe("OOJZIOTSL");
});
