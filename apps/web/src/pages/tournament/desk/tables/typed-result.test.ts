import { expect, it } from "vitest";
import { readResult, withScore, withWinner } from "./typed-result";

const blank = { score: ["0", "0"], draws: "0", winner: undefined };

it.each([
  [["0", "0"], 1, [0, 2]],
  [["2", "1"], 1, [1, 2]],
  [["1", "1"], 0, [1, 1]],
  [["2", "1"], null, [1, 1]],
  [["2", "1"], "neither", [0, 0]],
])("fits the score %j to the winner %j", (typed, winner, score) => {
  expect(readResult(withWinner({ ...blank, score: typed }, winner, 2))).toEqual({ score, draws: 0, winner });
});

it("takes the winner from the score, and asks for one where a level match cannot be drawn", () => {
  expect(readResult(withScore(blank, ["", " ２"], true))).toEqual({ score: [0, 2], draws: 0, winner: 1 });
  expect(readResult(withScore(blank, ["1", "1"], true)).winner).toBe(null);
  expect(readResult(withScore(blank, ["1", "1"], false))).toBe("Choose who won.");
  expect(readResult(withScore(blank, ["x", "1"], true))).toMatch(/whole numbers/);
});
