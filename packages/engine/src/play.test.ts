import { describe, expect, test } from "vitest";
import { ACTION_KINDS, actionFor, boardAt, lockTick, packAction, playBoard, ROUND_LIMIT_MS } from "./index";
import { altitude, boardWith, play, script, times } from "./testing/script";

const fallen = () => play(boardWith("O", times(20, "....G.....")), "hardDrop");

describe("an illegal action stops the run, and those before it stand", () => {
  test.each([
    [packAction(10, "right"), "timeNotIncreasing"],
    [packAction(-1, "right"), "timeOutOfRange"],
    [packAction(ROUND_LIMIT_MS + 1, "tick"), "timeOutOfRange"],
    [packAction(ROUND_LIMIT_MS + 1, "left"), "timeOutOfRange"],
    [Number.NaN, "timeOutOfRange"],
    [20 * 16 + 13, "unknownAction"],
    [20 * 16 + 0.5, "unknownAction"],
    [packAction(20, "receive"), "nothingToReceive"],
  ])("%d is %s", (action, fault) => {
    const progress = playBoard(boardWith("T"), [packAction(10, "left"), action, packAction(30, "left")]);
    expect(progress).toMatchObject({ next: 1, fault, board: play(boardWith("T"), "left@10") });
  });

  test("nothing follows a top-out", () => {
    expect(playBoard(fallen(), script("tick@5")).fault).toBe("afterTopOut");
  });
});

test("the action during which gravity tops a player out is legal", () => {
  const board = play(boardWith("O", times(20, "....G.....")), `left@${ROUND_LIMIT_MS}`);
  expect(board.toppedOutAt).toBe(500);
});

describe("actionFor", () => {
  test("stamps whole milliseconds that strictly increase", () => {
    expect(actionFor(boardWith("T"), "left", 12.7)).toBe(packAction(12, "left"));
    expect(actionFor(play(boardWith("T"), "left@12"), "left", 12)).toBe(packAction(13, "left"));
  });

  test("leaves out what would change nothing", () => {
    expect(actionFor(boardWith("O"), "rotateCw", 5)).toBeNull();
    expect(actionFor(fallen(), "tick", 5)).toBeNull();
    expect(actionFor(boardWith("T"), "tick", ROUND_LIMIT_MS + 1)).toBeNull();
  });

  test.each(ACTION_KINDS)("keeps a %s that can be made", (kind) => {
    expect(actionFor(boardWith("T"), kind, 5)).toBe(packAction(5, kind));
  });

  test.each(["left", "slideLeft", "down", "slideDown", "hold"])("leaves out a blocked %s", (kind) => {
    expect(actionFor(play(boardWith("TT"), "hold slideLeft slideDown"), kind, 5)).toBeNull();
  });

  test("keeps a tick, but no input, once gravity would have topped the player out", () => {
    const doomed = boardWith("O", times(20, "....G....."));
    const made = ["left", "tick"].map((kind) => actionFor(doomed, kind, ROUND_LIMIT_MS));
    expect(made).toEqual([null, packAction(ROUND_LIMIT_MS, "tick")]);
  });

  test("judges an input against the board as gravity has left it", () => {
    const resting = play(boardWith("OT"), "slideDown");
    expect([499, 500].map((ms) => actionFor(resting, "rotateCw", ms))).toEqual([null, packAction(500, "rotateCw")]);
  });
});

test("boardAt runs gravity without recording an action", () => {
  const board = boardWith("T");
  expect(boardAt(board, 999)).toBe(board);
  expect([altitude(boardAt(board, 2000)), boardAt(board, 2000).timeMs]).toEqual([17, -1]);
});

test("lockTick bears the time of the lock, whenever it is asked for", () => {
  const resting = play(boardWith("T"), "slideDown@100");
  const tick = packAction(600, "tick");
  expect([599, 600, 4000].map((ms) => lockTick(resting, ms))).toEqual([null, tick, tick]);
});

test("lockTick records a lock that tops out, and nothing after it", () => {
  expect(lockTick(boardWith("O", times(20, "....G.....")), 4000)).toBe(packAction(500, "tick"));
  expect(lockTick(fallen(), 4000)).toBeNull();
});
