import { createSeekableReplay } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { digInputs } from "../testing/dig";
import { soloGame } from "./modes";
import { Shadow } from "./shadow";

const game = soloGame("daily", 3);
game.resume(0);
for (const [index, kind] of digInputs(3).entries()) game.input(kind, 2500 + index * 90);
const replay = game.replay(new Date(0));
const newShadow = () => new Shadow({ name: "Ada", mark: game.board.timeMs, run: "r" }, replay);

it("shows what the replay does at each moment, stands still after it, and starts again for the next try", () => {
  const [shadow, seekable] = [newShadow(), createSeekableReplay(replay)];
  for (const stepMs of [16, 777])
    for (let atMs = 0; atMs < game.board.timeMs + 5000; atMs += stepMs) {
      const [{ rows, piece }] = seekable.boardsAt(atMs);
      expect(shadow.boardAt(atMs)).toMatchObject({ rows, piece });
    }
});

it("is the same board object until something moves", () => {
  const shadow = newShadow();
  expect(shadow.boardAt(1100)).toBe(shadow.boardAt(1900));
});
