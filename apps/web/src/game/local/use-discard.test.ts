import { expect, it } from "vitest";
import { nearlyFinishedSprint, runningGame } from "../testing/games";
import { lossOf } from "./use-discard";

it("asks about a long game or a record, and not about an opening", () => {
  const game = runningGame();
  game.input("hardDrop", 100);
  expect([lossOf(game, false), lossOf(game, true)]).toEqual([null, expect.stringContaining("beating your best")]);
  const long = runningGame();
  long.restore(nearlyFinishedSprint().actions, 0);
  expect(lossOf(long, false)).toBe("This game would be lost.");
});

it("asks about a finished game only if it set a record", () => {
  const game = runningGame();
  for (let nowMs = 100; game.phase.getState() !== "over"; nowMs += 200) game.input("hardDrop", nowMs);
  expect([lossOf(game, false), lossOf(game, true)]).toEqual([null, expect.stringContaining("its replay")]);
});
