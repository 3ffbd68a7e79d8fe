import { createBoard, LOCK_DELAY_MS, packAction } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { finishOf } from "./run";

/** A flat I, dropped where it spawns, fills the gap. */
const ROW = "GGG....GGG";
const boardWith = (start) => createBoard({ seed: 1, start: { queue: "III", ...start } });
const drops = (...times) => times.map((timeMs) => packAction(timeMs, "hardDrop"));

test("a Dig ends at the lock that clears the last grey row, and a sprint at the one that makes 40 lines", () => {
  const finish = { timeMs: 200, mark: 200, actions: drops(100, 200) };
  expect(finishOf("dig", boardWith({ rows: [ROW, ROW] }), drops(100, 200, 300))).toEqual(finish);
  expect(finishOf("sprint", boardWith({ rows: [ROW, ROW, ROW], lines: 38 }), drops(100, 200, 300))).toEqual(finish);
  expect(finishOf("dig", boardWith({ rows: [ROW, ROW] }), drops(100))).toBeNull();
});

test("a lock by gravity finishes a run at its own time, however much later the next action comes", () => {
  const landed = packAction(100, "slideDown");
  const timeMs = 100 + LOCK_DELAY_MS;
  const finish = { timeMs, mark: timeMs, actions: [landed, packAction(timeMs, "tick")] };
  for (const next of [packAction(timeMs, "tick"), packAction(timeMs, "hardDrop"), packAction(900_000, "left")])
    expect(finishOf("daily", boardWith({ rows: [ROW] }), [landed, next])).toEqual(finish);
  expect(finishOf("daily", boardWith({ rows: [ROW] }), [landed])).toBeNull();
});

test("a top-out finishes only a marathon, whose mark is its score", () => {
  const actions = drops(...Array.from({ length: 30 }, (_, index) => index + 1));
  const { mark, timeMs, actions: played } = finishOf("marathon", boardWith({ queue: "O".repeat(30) }), actions);
  expect([mark, timeMs, played.length]).toEqual([2 * (19 + 17 + 15 + 13 + 11 + 9 + 7 + 5 + 3 + 1), 11, 11]);
  expect(finishOf("sprint", boardWith({}), actions)).toBeNull();
});
