import { DEFAULT_RULES } from "@shadowdrop/engine";
import { createTableRoom, tableWaitOf } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { comingNext, outcomeOf } from "./table-wording";

const players = ["Ann", "Ben"].map((name) => ({ id: name, name, botLevel: null }));
const room = createTableRoom(
  { room: "ABC234", revision: 0, players, rules: DEFAULT_RULES, firstTo: 2, clock: null, graceMs: 180_000 },
  1000,
);
const CAME = [false, false];

test.each([
  [null, null, "Table closed: The organiser has closed this table."],
  [{ winner: "neither", score: [0, 0], absent: [true, true] }, null, "No winner: Neither player came."],
  [{ winner: null, score: [1, 1], absent: CAME }, { reason: "time" }, "Match drawn: It ended 1–1."],
  [{ winner: 1, score: [0, 1], absent: CAME }, { reason: "time" }, "Ben won the match: It ended 1–0 on time."],
  [
    { winner: 0, score: [2, 0], absent: [false, true] },
    null,
    "You won the match: Ben did not come in time, so it counts as 2–0.",
  ],
  [
    { winner: 1, score: [1, 2], absent: CAME },
    { reason: "left", cause: "forfeit" },
    "Ben won the match: You stayed away too long, so it counts as 2–1.",
  ],
])("a table's outcome reads as its first player should have it: %#", (result, ending, text) => {
  const { headline, details } = outcomeOf({ ...room, match: ending && { result: ending } }, { result }, 0);
  expect(`${headline}: ${details}`.replace(/[\u2068\u2069]/g, "")).toBe(text);
});

test("with neither player there, the countdown is to the end of the grace", () => {
  const [say, at] = comingNext(room, tableWaitOf(room));
  expect([say("3 s").join(""), at]).toEqual(["Both are away. The table closes in 3 s", 181_000]);
});
