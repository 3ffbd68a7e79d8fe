import { describe, expect, test } from "vitest";
import { cellsOf, type PieceKind, type Rotation, spinOf, turn } from "./index";
import { boardWith, picture, play } from "./testing/script";

test.each([
  ["rotateCw", ["....t.....", "....tt....", "....t....."]],
  ["rotateCcw", ["....t.....", "...tt.....", "....t....."]],
  ["rotate180", ["...ttt....", "....t....."]],
  ["rotateCw*4", ["....t.....", "...ttt...."]],
])("%s turns a T in the air about its centre", (inputs, rows) => {
  expect(picture(play(boardWith("T"), inputs)).slice(0, rows.length)).toEqual(rows);
});

test.each([
  ["off the left wall", "T", "rotateCw slideLeft rotateCcw slideDown", [".t........", "ttt......."]],
  ["off the right wall", "I", "rotateCw slideRight rotateCw slideDown", ["......iiii"]],
  ["off the floor", "T", "slideDown rotateCw", ["...t......", "...tt.....", "...t......"]],
  ["a half turn one row up", "T", "slideDown rotate180", ["...ttt....", "....t....."]],
])("kicks %s", (_, kind, inputs, rows) => {
  expect(picture(play(boardWith(kind), inputs))).toEqual(rows);
});

test("a turn with no room is blocked", () => {
  const shaft = Array(8).fill("GGGGG.GGGG");
  const board = play(boardWith("I", shaft), "rotateCw slideDown");
  expect(play(board, "rotateCw rotateCcw").piece).toEqual(board.piece);
});

// SRS as its offset tables define it: a kick is the offset of the old state less that of the new.
// The engine lists the kicks themselves, so the two are independent.
describe("every SRS kick", () => {
  const offsets = (rows: string[]) => rows.map((row) => row.split(" ").map((pair) => pair.split(",").map(Number)));
  const COMMON = offsets([
    "0,0 0,0 0,0 0,0 0,0",
    "0,0 1,0 1,-1 0,2 1,2",
    "0,0 0,0 0,0 0,0 0,0",
    "0,0 -1,0 -1,-1 0,2 -1,2",
  ]);
  const LONG = offsets([
    "0,0 -1,0 2,0 -1,0 2,0",
    "-1,0 0,0 0,0 0,1 0,-2",
    "-1,1 1,1 -2,1 1,0 -2,0",
    "0,1 0,1 0,1 0,-1 0,2",
  ]);

  test.each([..."ITSZJL"] as PieceKind[])("of %s is taken when only its place is free", (kind) => {
    const table = kind === "I" ? LONG : COMMON;
    for (const from of [0, 1, 2, 3] as const) {
      for (const quarters of [1, 3] as const) {
        const rotation = ((from + quarters) % 4) as Rotation;
        const kick = (index: number, axis: number) => table[from][index][axis] - table[rotation][index][axis];
        for (let index = 0; index < 5; index++) {
          const target = { kind, rotation, x: 3 + kick(index, 0) - kick(0, 0), y: 5 + kick(index, 1) - kick(0, 1) };
          const rows = Array(14).fill(1023);
          for (const [x, y] of cellsOf(target)) rows[y] &= ~(1 << x);
          expect(turn(rows, { kind, rotation: from, x: 3, y: 5 }, quarters)).toEqual({ ...target, test: index + 1 });
        }
      }
    }
  });
});

describe("the corners of a T", () => {
  const spin = (rows: string[], piece, test = 1) =>
    spinOf(boardWith("O", rows).rows, { kind: "T", x: 3, y: 0, ...piece }, test);

  test.each([
    ["...G.G....", "...G......", ["full", "mini", "mini", "full"]],
    ["...G.G....", ".....G....", ["full", "full", "mini", "mini"]],
    [".....G....", "...G.G....", ["mini", "full", "full", "mini"]],
    ["...G......", "...G.G....", ["mini", "mini", "full", "full"]],
    ["..........", "...G.G....", ["none", "none", "none", "none"]],
  ])("%s above and %s below make %j, pointing up, right, down and left", (above, below, spins) => {
    expect([0, 1, 2, 3].map((rotation) => spin([above, "..........", below], { rotation }))).toEqual(spins);
  });

  test.each([
    ["the left wall", [".G........"], { rotation: 1, x: -1 }, "mini"],
    ["the right wall", ["........G."], { rotation: 3, x: 8 }, "mini"],
    ["the floor", ["...G......", ".........."], { rotation: 0, y: -1 }, "mini"],
    ["the roof", ["...G......", ...Array(38).fill("..........")], { rotation: 2, y: 38 }, "mini"],
    ["column 0", ["..G.......", "..........", "..G......."], { rotation: 1, x: 0 }, "none"],
  ])("beside %s", (_, rows, piece, expected) => {
    expect(spin(rows, piece)).toBe(expected);
  });

  test("count for no other piece, and only after a turn", () => {
    const rows = ["...G.G....", "..........", "...G.G...."];
    expect([spin(rows, { kind: "S", rotation: 0 }), spin(rows, { rotation: 0 }, 0)]).toEqual(["none", "none"]);
  });
});
