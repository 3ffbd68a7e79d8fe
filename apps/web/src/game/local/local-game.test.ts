import { verifyReplay } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { runningGame } from "../testing/games";
import { LocalGame } from "./local-game";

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

it("goes on with the countdown from where a pause stopped it", () => {
  const game = new LocalGame({ seed: 1, mode: "bot" });
  game.resume(3000);
  for (const nowMs of [1000, 5000]) game.pause(nowMs);
  game.resume(10_000);
  game.input("hardDrop", 11_000);
  expect([game.roundMsAt(10_000), game.roundMsAt(12_500), game.board.pieces]).toEqual([-2000, 500, 0]);
  game.pause(13_000);
  game.resume(20_000);
  expect(game.roundMsAt(20_000)).toBe(1000);
});

it("shows the same board object until something moves", () => {
  const game = runningGame();
  expect(game.boardsAt(1100).front).toBe(game.boardsAt(1900).front);
});

it("ends on the line that reaches the goal, at that time", () => {
  const game = runningGame({
    goal: (board) => board.lines >= 40,
    start: { rows: ["LLL....JJJ"], queue: "I", lines: 39 },
  });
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
