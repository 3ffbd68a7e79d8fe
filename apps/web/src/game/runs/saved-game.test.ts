import { greyRowsOf } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { nearlyFinishedSprint, runningGame } from "../testing/games";
import { isBeatingBest, markOf, soloGame } from "./modes";
import { parseSavedGame, savedForm } from "./saved-game";

const sprint = nearlyFinishedSprint();

it("comes back paused, with the same board and time", () => {
  const game = runningGame();
  game.input("hold", 100);
  game.input("hardDrop", 200);
  const restored = parseSavedGame(JSON.parse(JSON.stringify(savedForm(game, 3300))));
  expect([restored.phase.getState(), restored.elapsedMs(0)]).toEqual(["paused", 3300]);
  expect(restored.boardsAt(0)).toEqual(game.boardsAt(3300));
});

it("comes back as a Dig with its grey rows", () => {
  const game = soloGame("dig", 5);
  game.resume(0);
  game.input("hardDrop", 200);
  const restored = parseSavedGame(JSON.parse(JSON.stringify(savedForm(game, 300))));
  expect(restored.board).toEqual(game.board);
  expect([greyRowsOf(restored.board), markOf(restored)]).toEqual([10, null]);
});

it.each([
  { rulesVersion: 2 },
  { seed: -1 },
  { mode: "toString" },
  { elapsedMs: "1" },
  { actions: {} },
  { actions: [160, 16] },
  { actions: [null] },
])("is not taken up with %j", (damage) => {
  expect(parseSavedGame({ ...sprint, ...damage })).toBeNull();
});

it("counts a sprint as a best only if it was finished, and faster", () => {
  const game = parseSavedGame(sprint);
  expect(markOf(game)).toBeNull();
  game.resume(0);
  game.input("hardDrop", 0);
  expect(markOf(game)).toBe(sprint.elapsedMs);
  expect(isBeatingBest({ sprint: sprint.elapsedMs }, game)).toBe(false);
  expect(isBeatingBest({ sprint: sprint.elapsedMs + 1, marathon: 5 }, game)).toBe(true);
  expect(savedForm(game, 0)).toBeNull();
});
