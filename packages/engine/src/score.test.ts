import { describe, expect, test } from "vitest";
import type { Board } from "./index";
import { attack, boardWith, picture, play, times } from "./testing/script";

/** Puts the piece in place, and returns what the lock alone scores. */
function lock(board: Board, inputs: string) {
  const placed = play(board, inputs);
  const locked = play(placed, "hardDrop");
  return { points: locked.score - placed.score, board: locked, spin: locked.lastClear?.spin };
}

const SHAFT = "GGGGGGGGG.";
const RUBBLE = "G.G.G.G.GG";
const DOWN_THE_SHAFT = "rotateCw slideRight slideDown";

describe("plain clears", () => {
  test.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])("%i rows score %i", (count, points) => {
    expect(lock(boardWith("I", [...times(count, SHAFT), RUBBLE]), DOWN_THE_SHAFT).points).toBe(points);
  });

  test.each([
    ["I", ["GGG....GGG"], "slideDown", 100 + 800],
    ["O", times(2, "GGGG..GGGG"), "slideDown", 300 + 1200],
    ["J", ["GGGG..GGGG", ...times(2, "GGGG.GGGGG")], "rotateCw slideDown", 500 + 1800],
    ["I", times(4, SHAFT), DOWN_THE_SHAFT, 800 + 2000],
  ])("%s emptying the well %j earns a bonus", (kind, rows, inputs, points) => {
    expect(lock(boardWith(kind, rows), inputs).points).toBe(points);
  });

  test("are multiplied by the level before them, and drops are not", () => {
    const board = play(boardWith("I", ["GGG....GGG", "GGGGGGGGG."], { lines: 29 }), "hardDrop");
    expect(board.score).toBe(100 * 3 + 18 * 2);
  });
});

describe("runs", () => {
  const quad = () => lock(boardWith("IIOI", [...times(8, SHAFT), RUBBLE]), DOWN_THE_SHAFT).board;

  test("a second quad is back-to-back and a combo", () => {
    expect(lock(quad(), DOWN_THE_SHAFT).points).toBe(1200 + 50);
  });

  test("a lock that clears nothing ends the combo, but not back-to-back", () => {
    expect(lock(play(quad(), "hardDrop"), `hold ${DOWN_THE_SHAFT}`).points).toBe(1200);
  });

  test("a plain clear ends back-to-back, and the combo grows", () => {
    const afterQuad = { ...boardWith("II", ["GGG....GGG", ...times(4, SHAFT), RUBBLE]), combo: 1, backToBack: true };
    const single = lock(afterQuad, "slideDown");
    expect(single.points).toBe(100 + 50);
    expect(lock(single.board, DOWN_THE_SHAFT).points).toBe(800 + 100);
  });
});

describe("T-spins", () => {
  const INTO_THE_SLOT = "rotateCw slideDown rotateCw";
  const slot = (upper: string, lower: string) => boardWith("T", ["...G......", upper, lower]);

  test("the slot", () => {
    expect(picture(play(slot("GGG...GGGG", "GGGG.GGGGG"), INTO_THE_SLOT))).toEqual([
      "...G......",
      "GGGtttGGGG",
      "GGGGtGGGGG",
    ]);
  });

  test.each([
    [".GG...GGGG", ".GGG.GGGGG", 400],
    [".GG...GGGG", "GGGG.GGGGG", 800],
    ["GGG...GGGG", "GGGG.GGGGG", 1200],
  ])("into %s over %s scores %i", (upper, lower, points) => {
    expect(lock(slot(upper, lower), INTO_THE_SLOT)).toMatchObject({ spin: "full", points });
  });

  test("a triple scores 1600", () => {
    const rows = ["GG........", "G.........", "G.GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG"];
    expect(lock(boardWith("T", rows), "slideDown slideLeft rotateCw")).toMatchObject({ spin: "full", points: 1600 });
  });

  test("the fifth test makes a spin full with one corner open beside the nub", () => {
    const rows = ["GG........", "G.........", "G.GGGGGGG.", "G..GGGGGG.", "G..GGGGGG."];
    expect(lock(boardWith("T", rows), "slideDown slideLeft rotateCw")).toMatchObject({ spin: "full", points: 400 });
  });

  test.each([
    [".GGGGGGGG.", 100],
    [".GGGGGGGGG", 200],
  ])("a mini against the wall, over %s, scores %i", (row, points) => {
    expect(lock(boardWith("T", [row]), "slideLeft slideDown rotateCw")).toMatchObject({ spin: "mini", points });
  });

  test("a T that fell into place has not spun", () => {
    expect(lock(boardWith("T", [".GGGGGGGGG"]), "rotateCw slideLeft slideDown")).toMatchObject({
      spin: "none",
      points: 100,
    });
  });

  test("a push by arriving rows spoils a spin", () => {
    const spun = play(boardWith("T", [".GGGGGGGGG"]), "slideLeft slideDown rotateCw");
    expect(lock(play(spun, "receive", attack(SHAFT)), "")).toMatchObject({ spin: "none", points: 100 });
  });

  test("a clearing spin is back-to-back, and one that clears nothing keeps the run", () => {
    expect(lock({ ...slot("GGG...GGGG", "GGGG.GGGGG"), backToBack: true }, INTO_THE_SLOT).points).toBe(1800);
    const dry = lock({ ...slot(".GG...GGGG", ".GGG.GGGGG"), backToBack: true }, INTO_THE_SLOT);
    expect([dry.points, dry.board.backToBack]).toEqual([400, true]);
  });
});
