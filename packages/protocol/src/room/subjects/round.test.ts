import { printStack, ROUND_LIMIT_MS } from "@shadowdrop/engine";
import { expect, test } from "vitest";
import { club } from "../../testing/table";

const late = (first, second) => ({
  type: "latenessCounted",
  lateness: [first, second].map((spentMs) => ({ late: spentMs > 0, spentMs })),
});

test("thirty seconds of lateness is a forfeit", () => {
  const table = club().start();
  expect(table.log(late(0, 29_999)).room.round.result).toBeNull();
  expect(table.log(late(0, 30_000)).room.round.result).toEqual({ winner: 0, reason: "forfeit" });
});

test("players who fall silent together draw", () => {
  const table = club().start();
  expect(table.log(late(30_000, 29_400)).room.round.result).toBeNull();
  expect(table.log(late(30_600, 30_000)).room.round.result).toEqual({ winner: null, reason: "forfeit" });
});

test("a survivor who never shows the win forfeits to the player who topped out", () => {
  const table = club().start().topOut("Bob");
  expect(table.log(late(30_000, 0)).room.round.result).toEqual({ winner: 1, reason: "forfeit" });
});

test("a round that reaches four hours is a draw", () => {
  const table = club().start();
  expect(table.wait(ROUND_LIMIT_MS).room.round.result).toBeNull();
  expect(table.wait(3000).room.round.result).toEqual({ winner: null, reason: "timeLimit" });
});

test("the room's rules and handicap are the round's", () => {
  const { boards } = club({ arrival: "queued", overflow: "trim", handicap: [0, 12] }).start().room.round.play;
  expect(boards[0].rules).toEqual({ arrival: "queued", overflow: "trim" });
  expect(printStack(boards[0])).toEqual([]);
  const rows = printStack(boards[1]);
  expect(rows).toHaveLength(12);
  for (const [index, row] of rows.entries()) {
    expect(row).toMatch(/^G*\.G*$/);
    expect(row).not.toBe(rows[index + 1]);
  }
});
