import { verifyReplay } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { runningGame } from "../testing/games";

it("stands still and takes no input while paused", () => {
  const game = runningGame();
  game.pause(1500);
  const { front } = game.boardsAt(1500);
  game.input("hardDrop", 9000);
  expect(game.boardsAt(60_000).front).toBe(front);
  game.resume(60_000);
  expect(game.elapsedMs(60_500)).toBe(2000);
  expect(game.boardsAt(60_500).front.piece.y).toBe(front.piece.y - 1);
});

it("shows the same board object until something moves", () => {
  const game = runningGame();
  expect(game.boardsAt(1100).front).toBe(game.boardsAt(1900).front);
});

it("ends on the line that reaches the goal, at that time", () => {
  const game = runningGame({ goalLines: 40, start: { rows: ["LLL....JJJ"], queue: "I", lines: 39 } });
  game.input("hardDrop", 1234.5);
  game.input("hardDrop", 1300);
  expect([game.phase.getState(), game.elapsedMs(9999), game.board.pieces]).toEqual(["over", 1234, 1]);
});

it("ends when gravity alone tops it out, with a replay that verifies to the same board", () => {
  const game = runningGame({ start: { rows: ["GGGG.GGGGG"] } });
  game.input("left", 50);
  for (let nowMs = 100; game.phase.getState() !== "over"; nowMs += 700) game.boardsAt(nowMs);
  expect(game.board.toppedOutAt).toBeGreaterThan(0);
  expect(verifyReplay(game.replay(new Date(0)))).toMatchObject({ ok: true, boards: [game.board] });
});
