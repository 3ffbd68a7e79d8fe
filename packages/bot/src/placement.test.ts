import {
  ACTION_KINDS,
  boardAt,
  cellsOf,
  createBoard,
  ghostOf,
  PIECE_KINDS,
  packAction,
  playBoard,
} from "@shadowdrop/engine";
import { arbitraryStack } from "@shadowdrop/engine/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placementsOf } from "./placement";

const MOVES = ACTION_KINDS.slice(0, ACTION_KINDS.indexOf("hardDrop"));

const kind = fc.oneof(fc.constant("T"), fc.constantFrom(...PIECE_KINDS));
const start = fc.record({ rows: arbitraryStack(), queue: kind });

const boardWith = (start) => createBoard({ seed: 1, start });
const nameOf = (cells, spin) => `${cells.map(String).sort().join(" ")} ${spin}`;

function play(board, inputs, startMs = board.timeMs + 1, inputMs = 1) {
  const actions = inputs.map((input, i) => packAction(startMs + i * inputMs, input));
  const progress = playBoard(board, actions);
  expect(progress.fault).toBeNull();
  return progress.board;
}

/** What the engine locks on a hard drop at `timeMs`. */
function lockOf(board, timeMs) {
  const { lastClear } = playBoard(board, [packAction(timeMs, "hardDrop")]).board;
  return nameOf(cellsOf(ghostOf(board)), lastClear?.timeMs === timeMs ? lastClear.spin : "none");
}

function expectToLock(board, { inputs, cells, spin }, startMs, inputMs) {
  const dropMs = startMs + (inputs.length - 1) * inputMs;
  const before = boardAt(play(board, inputs.slice(0, -1), startMs, inputMs), dropMs);
  expect([inputs.at(-1), before.pieces, lockOf(before, dropMs)]).toEqual([
    "hardDrop",
    board.pieces,
    nameOf(cells, spin),
  ]);
}

/** The fewest inputs for each lock, found with the engine's reducer and nothing of the bot's. */
function bruteForce(first) {
  const fewest = new Map();
  const seen = new Set();
  const boards = [first];
  for (const board of boards) {
    const timeMs = board.timeMs + 1;
    const name = lockOf(board, timeMs);
    if (!fewest.has(name)) fewest.set(name, timeMs + 1);
    for (const move of MOVES) {
      const next = playBoard(board, [packAction(timeMs, move)]).board;
      if (next.pieces > 0) continue;
      const key = [next.piece.x, next.piece.y, next.piece.rotation, next.piece.turnTest].join();
      if (!seen.has(key)) boards.push(next);
      seen.add(key);
    }
  }
  return fewest;
}

describe("placementsOf", () => {
  test.each(Object.entries({ I: 17, O: 9, T: 34, S: 17, Z: 17, J: 34, L: 34 }))(
    "gives %s its %i places in an empty well",
    (queue, count) => expect(placementsOf(boardWith({ queue }))).toHaveLength(count),
  );

  test("finds a tuck under an overhang", () => {
    const placements = placementsOf(boardWith({ rows: ["GG........", "..........", ".........."], queue: "O" }));
    const tuck = placements.find(({ position }) => position.x === 0 && position.y === 0);
    expect(tuck.inputs).toEqual(["slideDown", "slideLeft", "hardDrop"]);
  });

  test("finds a T-spin triple", () => {
    const rows = ["GG........", "G.........", "G.GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG"];
    const board = boardWith({ rows, queue: "T" });
    const triple = placementsOf(board).find(({ cells }) => cells.some(([, y]) => y === 0));
    expect(triple.spin).toBe("full");
    expect(play(board, triple.inputs)).toMatchObject({ lines: 3, lastClear: { spin: "full" } });
  });

  test("lists every lock that engine actions can reach, once, by the fewest inputs", () => {
    fc.assert(
      fc.property(start, (start) => {
        const board = boardWith(start);
        const listed = placementsOf(board).map(({ cells, spin, inputs }) => [nameOf(cells, spin), inputs.length]);
        expect(listed.sort()).toEqual([...bruteForce(board)].sort());
      }),
      { numRuns: 50 },
    );
  });

  test("gives inputs that lock the piece, or the hold piece, where it says", () => {
    fc.assert(
      fc.property(start, fc.option(kind), (start, hold) => {
        const board = boardWith({ ...start, hold });
        for (const placement of placementsOf(board, { hold: true })) expectToLock(board, placement, 0, 1);
      }),
      { numRuns: 40 },
    );
  });

  test("given their timing, gives inputs that work at any gravity and from any point of a piece's fall", () => {
    const earlier = fc.array(fc.constantFrom(...MOVES), { maxLength: 30, size: "max" });
    const [lines, waitMs, inputMs] = [200, 400, 250].map((max) => fc.integer({ min: 1, max }));
    fc.assert(
      fc.property(start, lines, earlier, waitMs, inputMs, (start, lines, earlier, waitMs, inputMs) => {
        const board = playBoard(
          boardWith({ ...start, lines }),
          earlier.map((move, i) => packAction(i * 10, move)),
        ).board;
        const startMs = board.timeMs + waitMs;
        const now = boardAt(board, startMs);
        const placements = placementsOf(board, { hold: true, timing: { startMs, inputMs } });
        expect(placements.length > 0).toBe(now.piece !== null);
        for (const placement of placements) expectToLock(now, placement, startMs, inputMs);
      }),
      { numRuns: 200 },
    );
  });

  test("leaves out what a piece with no resets left cannot reach before it locks", () => {
    const wiggle = Array.from({ length: 15 }, (_, i) => (i % 2 ? "left" : "right"));
    const board = play(boardWith({ queue: "O" }), ["slideDown", ...wiggle]);
    const placements = placementsOf(board, { timing: { startMs: 400, inputMs: 100 } });
    expect(placements.map(({ position }) => position.x).sort()).toEqual([0, 4, 5, 6, 8]);
  });

  test("includes the hold piece only when asked, and when hold is allowed", () => {
    const kinds = (board, options) => [...new Set(placementsOf(board, options).map(({ position }) => position.kind))];
    const board = boardWith({ queue: "IOT" });
    expect(kinds(board)).toEqual(["I"]);
    expect(kinds(board, { hold: true })).toEqual(["I", "O"]);
    expect(kinds(boardWith({ queue: "IOT", hold: "L" }), { hold: true })).toEqual(["I", "L"]);
    expect(kinds(play(board, ["hold"]), { hold: true })).toEqual(["O"]);
  });

  test("lists nothing after a top-out", () => {
    expect(placementsOf(boardWith({ rows: Array(22).fill("GGGGGGGGG.") }), { hold: true })).toEqual([]);
  });

  test("refuses a timing that is not in whole milliseconds", () => {
    expect(() => placementsOf(boardWith({}), { timing: { startMs: 0.5, inputMs: 1 } })).toThrow(/whole numbers/);
  });
});
