import { packAction } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { club } from "../testing/table";
import { acceptBatch } from "./batch";

/** Ann has played actions at 1 and 2 ms, so her last id is 3. */
function offer(batch, table = club().start().act("Ann", "left").act("Ann", "left")) {
  const actions = batch.actions.map(([timeMs, kind = "tick"]) => packAction(timeMs, kind));
  return acceptBatch(table.room, 0, { round: 1, ...batch, actions }, table.now);
}

test("a batch that follows the last id is applied", () => {
  expect(offer({ prevActionId: 3, actions: [[9]] }).room.round.play.boards[0].timeMs).toBe(9);
});

test("a duplicate is ignored, and of a resend only the new part counts", () => {
  expect(offer({ prevActionId: 0, actions: [[1], [2]] })).toBeNull();
  expect(offer({ prevActionId: 0, actions: [[1], [2], [9]] }).entry.actions).toEqual([packAction(9, "tick")]);
});

test.each([
  ["detached", "skips ahead", { prevActionId: 5, actions: [[9]] }],
  ["detached", "forks from an earlier action", { prevActionId: 0, actions: [[1], [9]] }],
  ["tooEarly", "is over a second ahead", { prevActionId: 3, actions: [[1003]] }],
  ["illegalAction", "receives nothing", { prevActionId: 3, actions: [[5], [6, "receive"]] }],
  ["noSuchRound", "names a later round", { round: 2, prevActionId: 0, actions: [[9]] }],
])("%s: a batch that %s", (code, _, batch) => {
  expect(offer(batch).code).toBe(code);
});

test("a batch exactly a second ahead is taken", () => {
  expect(offer({ prevActionId: 3, actions: [[1002]] }).entry).toBeDefined();
});

test("actions that cross the round's end are dropped quietly, even once the next has begun", () => {
  expect(offer({ prevActionId: 0, actions: [[9]] }, club().win("Ann"))).toBeNull();
  expect(offer({ prevActionId: 0, actions: [[9]] }, club().win("Ann").start())).toBeNull();
});
