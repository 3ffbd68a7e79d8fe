import { describe, expect, test } from "vitest";
import { levelOf, printRow, printStack } from "./index";
import { altitude, attack, boardWith, picture, play, run, times } from "./testing/script";

const COLUMN = "G.........";

describe("sending", () => {
  test("a clear sends its rows, with their colours, less the piece", () => {
    const { board, sent } = run(boardWith("O", ["LLLL..JJJJ", "SSSS..ZZZZ"]), "hardDrop");
    expect(sent).toEqual([["LLLL..JJJJ", "SSSS..ZZZZ"]]);
    expect(board).toMatchObject({ rows: [], lines: 2, rowsSent: 2 });
  });

  test("rows that are apart make one attack, and what lay between comes down", () => {
    const { board, sent } = run(
      boardWith("I", ["LLLLLLLLL.", ".TTTTTTTT.", "JJJJJJJJJ."]),
      "rotateCw slideRight hardDrop",
    );
    expect(sent).toEqual([["LLLLLLLLL.", "JJJJJJJJJ."]]);
    expect(printStack(board)).toEqual([".........I", ".TTTTTTTTI"]);
  });
});

describe("receiving", () => {
  test("rows enter at the floor in order, oldest attack first, and never merge, clear or score", () => {
    const first = attack("LLL....JJJ", "SSSS..ZZZZ");
    const { board, sent } = run(boardWith("T", ["...IIII..."]), "receive*2", first, attack(COLUMN));
    expect(printStack(board)).toEqual(["...IIII...", "LLL....JJJ", "SSSS..ZZZZ", COLUMN]);
    expect([board.score, board.lines, sent]).toEqual([0, 0, []]);
  });

  test("a received row that a piece completes is an ordinary row", () => {
    expect(run(boardWith("I"), "receive hardDrop", attack("LLL....JJJ")).sent).toEqual([["LLL....JJJ"]]);
  });

  test("a piece that the stack rises into goes up no further than it must", () => {
    const board = play(boardWith("O"), "slideDown receive", attack("GGGG..GGGG", "GGGGG.GGGG"));
    expect(picture(board)).toEqual(["....oo....", "GGGGooGGGG", "GGGGG.GGGG"]);
  });

  test("a resting piece gets a new delay and all its resets", () => {
    const board = play(boardWith("O"), "slideDown left right receive@400", attack(COLUMN));
    expect(board.piece).toMatchObject({ dueAt: 900, resetsLeft: 15 });
  });

  test("a piece in the air keeps its place and its timer", () => {
    const board = play(boardWith("O"), "receive@400", attack(COLUMN));
    expect([altitude(board), board.piece?.dueAt]).toEqual([19, 1000]);
  });

  test("a piece pushed past row 39 tops out", () => {
    const shaft = attack(...times(19, "....G....."));
    expect(altitude(play(boardWith("O"), "receive*2", shaft, shaft))).toBe(38);
    expect(play(boardWith("O"), "receive*2 receive@9", shaft, shaft, attack("....G.....")).toppedOutAt).toBe(9);
  });
});

describe("overflow", () => {
  const tall = ["Z.........", ...times(19, COLUMN)];

  test("keep lets lifted cells come back down", () => {
    const lifted = play(boardWith("I", tall), "receive", attack("LLL....JJJ"));
    expect(printStack(lifted)).toEqual([...tall, "LLL....JJJ"]);
    expect(printStack(play(lifted, "hardDrop"))).toEqual(tall);
  });

  test("keep tops out when a cell passes row 39, and discards it", () => {
    const board = play(boardWith("I", ["Z.........", ...times(39, COLUMN)]), "receive@7", attack(COLUMN));
    expect([board.toppedOutAt, printStack(board)]).toEqual([7, times(40, COLUMN)]);
  });

  test("keep survives a cell in row 39", () => {
    expect(play(boardWith("I", times(39, COLUMN)), "receive", attack(COLUMN)).toppedOutAt).toBeNull();
  });

  test("trim deletes cells above row 19, before they can top out", () => {
    const board = play(boardWith("I", times(40, COLUMN), { overflow: "trim" }), "receive", attack("LLL....JJJ"));
    expect([board.toppedOutAt, printStack(board)]).toEqual([null, [...times(19, COLUMN), "LLL....JJJ"]]);
  });
});

describe("queued arrival", () => {
  const queued = (queue: string, rows: string[] = [], lines = 0) =>
    boardWith(queue, rows, { arrival: "queued", lines });
  const attacks = () => [attack("T.........", "S........."), attack("Z.........")];

  test("rows wait, but count towards the level at once", () => {
    const board = play(queued("O", [], 7), "receive*2", ...attacks());
    expect([board.rows, board.waiting.length, levelOf(board)]).toEqual([[], 3, 2]);
  });

  test("a lock that clears nothing lets them all in, oldest on top", () => {
    const board = play(queued("I"), "receive*2 hardDrop", ...attacks());
    expect([printStack(board), board.waiting]).toEqual([["...IIII...", "T.........", "S.........", "Z........."], []]);
  });

  test("a clear cancels from the oldest attack's top row, and lets none in", () => {
    const { board, sent } = run(queued("I", ["LLL....JJJ"]), "receive*2 hardDrop", ...attacks());
    expect([sent, board.rows, board.waiting.map(printRow)]).toEqual([[], [], ["S.........", "Z........."]]);
  });

  test("what is left of a clear is its top rows", () => {
    expect(run(queued("O", ["LLLL..JJJJ", "SSSS..ZZZZ"]), "receive hardDrop", attack(COLUMN)).sent).toEqual([
      ["LLLL..JJJJ"],
    ]);
  });

  test("only what is sent or rises is counted as such", () => {
    const before = queued("OI", ["LLLL..JJJJ", "SSSS..ZZZZ"]);
    const board = play(before, "receive hardDrop receive hardDrop", attack(COLUMN), attack(COLUMN, COLUMN));
    expect(board).toMatchObject({ rowsSent: 1, rowsReceived: 3, rowsRisen: 2 });
  });

  test("a queue that lifts a cell past row 39 tops out, and no piece follows", () => {
    const board = play(queued("O", times(40, COLUMN)), "receive hardDrop@8", attack(COLUMN));
    expect([board.toppedOutAt, board.piece]).toEqual([8, null]);
  });

  test("the lock that tops out lets none in", () => {
    const board = play(queued("O", times(20, "....G.....")), "receive hardDrop", attack(COLUMN));
    expect([board.toppedOutAt, board.rowsRisen]).toEqual([1, 0]);
  });
});
