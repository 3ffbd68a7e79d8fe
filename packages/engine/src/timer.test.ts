import { describe, expect, test } from "vitest";
import { actionTime, type Board, gravityMs, levelOf, lockTick, printStack } from "./index";
import { altitude, attack, boardWith, play, times } from "./testing/script";

/** When the falling piece locks if it is left alone. */
function locksAt(board: Board) {
  let timeMs = board.timeMs;
  while (lockTick(board, timeMs) === null && timeMs < 60_000) timeMs += 100;
  return actionTime(lockTick(board, timeMs) as number);
}

const wiggle = (count: number, fromMs: number) =>
  Array.from({ length: count }, (_, i) => `${i % 2 ? "right" : "left"}@${fromMs + 100 * i}`).join(" ");

describe("gravity", () => {
  test("follows the level, which own and received rows raise, up to 20", () => {
    const curve = Array.from({ length: 20 }, (_, level) => gravityMs(level + 1));
    expect(curve.join(" ")).toBe("1000 793 618 473 355 262 190 135 94 64 43 28 18 11 7 4 3 1 1 1");
    const levels = [
      [9, 0],
      [10, 0],
      [4, 6],
      [500, 0],
    ].map(([lines, rowsReceived]) => levelOf({ lines, rowsReceived }));
    expect(levels).toEqual([1, 2, 2, 20]);
  });

  test.each([
    ["tick@999", 19],
    ["tick@1000", 18],
    ["tick@5999", 14],
    ["left@900 tick@1000", 18],
    ["down@900 tick@1899", 18],
    ["down@900 tick@1900", 17],
  ])("after %s the piece is in row %i", (inputs, row) => {
    expect(altitude(play(boardWith("O"), inputs))).toBe(row);
  });

  test("makes the same falls whether it is looked at once or every millisecond", () => {
    const start = boardWith("TIO", ["...GG....."], { lines: 130 });
    for (const ms of [100, 187, 686, 687, 1000]) {
      expect(play(start, `tick@${ms}`)).toEqual(play(start, `tick*${ms + 1}`));
    }
  });

  test("waits afresh when a piece leaves the ground", () => {
    const board = play(boardWith("O", times(3, "....GG....")), "slideDown@0 slideLeft@300");
    expect([1299, 1300].map((ms) => altitude(play(board, `tick@${ms}`)))).toEqual([3, 2]);
  });

  test("keeps a running deadline when the level changes", () => {
    const board = play(boardWith("O", [], { lines: 9 }), "receive@100", attack("G........."));
    expect([999, 1000, 1792, 1793].map((ms) => altitude(play(board, `tick@${ms}`)))).toEqual([19, 18, 18, 17]);
  });
});

describe("the lock delay", () => {
  test.each([
    ["is 500 ms from coming to rest", "slideDown@100", 600],
    ["follows a fall by gravity", "", 19_500],
    ["restarts on a shift", "slideDown@100 left@400", 900],
    ["restarts on a turn", "slideDown@100 rotateCw@400", 900],
    ["ignores a blocked move", "slideLeft slideDown@100 left@400", 600],
    ["is whole after the 15th reset", `slideDown@0 ${wiggle(15, 100)}`, 2000],
    ["is not restarted by a 16th move", `slideDown@0 ${wiggle(17, 100)}`, 2000],
    ["spends nothing before the first rest", `${wiggle(8, 1)} slideDown@800 ${wiggle(15, 900)}`, 2800],
  ])("%s", (_, inputs, timeMs) => {
    expect(locksAt(play(boardWith("T"), inputs))).toBe(timeMs);
  });

  test("is cancelled off a ledge, and a new lowest row brings back all the resets", () => {
    const board = play(boardWith("O", ["...GGG...."]), `slideDown@0 ${wiggle(14, 100)} slideRight@1500`);
    expect(board.piece).toMatchObject({ resting: false, resetsLeft: 0 });
    expect(play(board, "tick@2500").piece).toMatchObject({ resting: true, resetsLeft: 15 });
    expect(locksAt(board)).toBe(3000);
  });

  test("is skipped when a piece with no resets lands no lower than before", () => {
    const board = play(boardWith("T"), `slideDown@0 ${wiggle(14, 100)} rotate180@1500 rotate180@1600`);
    expect(board.piece).toMatchObject({ resting: false, resetsLeft: 0 });
    expect(locksAt(board)).toBe(2600);
    expect(play(board, "down@1700").pieces).toBe(1);
  });
});

describe("a piece's 30 seconds", () => {
  // Arriving rows renew the resets and the delay, so they can keep a piece alive.
  const rows = () => Array.from({ length: 200 }, () => attack("G........."));
  const stall = (fromMs: number, untilMs: number) =>
    Array.from({ length: (untilMs - fromMs) / 400 }, (_, i) => `receive@${fromMs + 400 * i + 399}`).join(" ");
  const trimmed = () => boardWith("OO", [], { overflow: "trim" });

  test("end in a lock, whatever the player does", () => {
    const board = play(trimmed(), `slideDown ${stall(0, 30_000)}`, ...rows());
    expect([board.pieces, locksAt(board)]).toEqual([0, 30_000]);
  });

  test("drop a piece that is in the air, for no points", () => {
    const start = boardWith("OO", times(12, "....GG...."));
    const perched = { ...start, piece: { ...play(start, "slideDown").piece, dueAt: 30_000 }, timeMs: 29_000 };
    const board = play(perched, "slideLeft@29500");
    expect([altitude(play(board, "tick@29999")), locksAt(board)]).toEqual([12, 30_000]);
    const locked = play(board, "tick@30000");
    expect([printStack(locked).at(-1), locked.score]).toEqual(["OO..GG....", 0]);
  });

  test("restart on a hold", () => {
    const board = play(trimmed(), `hold@4000 slideDown ${stall(4000, 34_000)}`, ...rows());
    expect([board.pieces, locksAt(board)]).toEqual([0, 34_000]);
  });
});
