import { expect, test } from "vitest";
import { type BoardSetup, createBoard, levelOf, printStack, setupFault } from "./index";
import { altitude, boardWith, EMPTY, picture, play, times } from "./testing/script";

test.each([
  ["I", ["...iiii..."]],
  ["O", ["....oo....", "....oo...."]],
  ["T", ["....t.....", "...ttt...."]],
  ["S", ["....ss....", "...ss....."]],
  ["Z", ["...zz.....", "....zz...."]],
  ["J", ["...j......", "...jjj...."]],
  ["L", [".....l....", "...lll...."]],
])("%s spawns flat and falls into row 19 at once", (kind, rows) => {
  expect(picture(boardWith(kind))).toEqual([...rows, ...times(19, EMPTY)]);
});

test("a piece that cannot fall stays in row 20", () => {
  expect(altitude(boardWith("T", times(20, "....G.....")))).toBe(20);
});

test("a blocked spawn tops out", () => {
  expect(boardWith("T", times(21, "....G....."))).toMatchObject({ piece: null, toppedOutAt: 0 });
  const board = play(boardWith("OO", times(19, "....G.....")), "hardDrop@70");
  expect(board).toMatchObject({ piece: null, toppedOutAt: 70, pieces: 1 });
});

test("a lock wholly above row 19 tops out, and still counts", () => {
  const board = play(boardWith("OO", times(20, "GGGGG.....")), "slideLeft hardDrop@9");
  expect(board).toMatchObject({ piece: null, toppedOutAt: 9, pieces: 1 });
  expect(printStack(board)[0]).toBe("OO........");
});

test("a lock above row 19 that clears a row is survived", () => {
  const board = play(boardWith("IO", ["GGG....GGG", ...times(20, "GGGGGGGGG.")]), "hardDrop");
  expect(board).toMatchObject({ toppedOutAt: null, lines: 1 });
});

test("a start sets the stack, hold and lines, and drops empty rows on top", () => {
  const board = boardWith("T", [EMPTY, "IOTSZJLG..", EMPTY], { hold: "S", lines: 25 });
  expect(printStack(board)).toEqual(["IOTSZJLG..", EMPTY]);
  expect([board.hold, levelOf(board)]).toEqual(["S", 3]);
});

test("a start's received rows count for the level only, and its waiting rows enter at the first lock", () => {
  const board = boardWith("I", [], { lines: 4, rowsReceived: 17, waiting: ["GG.GGGGGGG", "TTT.TTTTTT"] });
  expect([board.lines, levelOf(board), printStack(board)]).toEqual([4, 3, []]);
  expect(printStack(play(board, "hardDrop"))).toEqual(["...IIII...", "GG.GGGGGGG", "TTT.TTTTTT"]);
});

test.each([
  [{ seed: -1 }, "seed"],
  [{ seed: 2 ** 32 }, "seed"],
  [{ seed: 1.5 }, "seed"],
  [{ rules: { overflow: "wrap" } }, "overflow"],
  [{ rules: { overflow: "" } }, "overflow"],
  [{ rules: { arrival: 0 } }, "arrival"],
  [{ start: { rows: times(41, EMPTY) } }, "41 rows"],
  [{ start: { rows: [EMPTY, "GGG"] } }, "row 2"],
  [{ start: { rows: ["x........."] } }, "row 1"],
  [{ start: { rows: ["GGGGGGGGGG"] } }, "full"],
  [{ start: { queue: "IG" } }, "queue"],
  [{ start: { hold: "G" } }, "hold"],
  [{ start: { lines: -1 } }, "lines"],
  [{ start: { rowsReceived: 0.5 } }, "rowsReceived"],
  [{ start: { waiting: ["GGG"] } }, "waiting row 1"],
])("%j is refused", (fields, cause) => {
  const setup = { seed: 1, ...fields } as BoardSetup;
  expect(setupFault(setup)).toContain(cause);
  expect(() => createBoard(setup)).toThrow(cause);
});
