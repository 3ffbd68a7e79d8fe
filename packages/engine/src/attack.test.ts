import { describe, expect, test } from "vitest";
import { attackOf, createBoard, overtimeRows, printRow, rulesOf, setupFault } from "./index";
import { attack, boardWith, run } from "./testing/script";

const sent = (rows, more = {}) =>
  attackOf(rulesOf({ attack: "bonus" }), { rows: [...rows], spin: "none", backToBack: false, timeMs: 0, ...more }).join(
    "",
  );

describe("bonus attacks", () => {
  test.each([
    ["a", {}, ""],
    ["ab", {}, "a"],
    ["abc", {}, "ab"],
    ["abcd", {}, "abcd"],
    ["abcd", { backToBack: true }, "aabcd"],
    ["a", { spin: "full" }, "aa"],
    ["ab", { spin: "full" }, "aabb"],
    ["abc", { spin: "full", backToBack: true }, "aaabbcc"],
    ["a", { spin: "mini" }, ""],
    ["a", { spin: "mini", backToBack: true }, "a"],
    ["ab", { spin: "mini" }, "a"],
    ["a", { timeMs: 90_000 }, "a"],
    ["ab", { timeMs: 120_000 }, "aab"],
    ["", { spin: "full", timeMs: 120_000 }, ""],
    ["ab", { timeMs: 3_600_000 }, "a".repeat(10) + "b".repeat(10)],
  ])("rows %j with %j send %j", (rows, facts, expected) => {
    expect(sent(rows, facts)).toBe(expected);
  });

  test("overtime begins at 1:30 and rises every 30 s", () => {
    expect([0, 89_999, 90_000, 119_999, 120_000, 150_000].map(overtimeRows)).toEqual([0, 0, 1, 1, 2, 3]);
  });

  test("a single makes no attack, and scores as ever", () => {
    const { board, sent } = run(boardWith("I", ["LLL....JJJ"], { attack: "bonus" }), "hardDrop");
    expect([sent, board.rowsSent, board.lines, board.score]).toEqual([[], 0, 1, 938]);
  });

  test("it is the rows that would be sent that cancel, and the top ones that are left", () => {
    const rows = ["...G......", "LLL...LLLL", "JJJJ.JJJJJ"];
    const before = boardWith("T", rows, { attack: "bonus", arrival: "queued" });
    const { board, sent } = run(before, "receive rotateCw slideDown rotateCw hardDrop", attack("GGGGGGGGG."));
    expect(sent).toEqual([["LLL...LLLL", "LLL...LLLL", "JJJJ.JJJJJ"]]);
    expect([board.waiting, board.rowsSent]).toEqual([[], 3]);
  });

  test("a single cancels nothing, and lets nothing in", () => {
    const before = boardWith("I", ["LLL....JJJ"], { attack: "bonus", arrival: "queued" });
    expect(run(before, "receive hardDrop", attack("GGGGGGGGG.")).board.waiting.map(printRow)).toEqual(["GGGGGGGGG."]);
  });
});

test("plain attacks go unnamed in a board, and an unknown rule is refused", () => {
  expect(JSON.stringify(createBoard({ seed: 1, rules: { attack: "plain" } }).rules)).toBe(
    '{"overflow":"keep","arrival":"instant"}',
  );
  expect(setupFault({ seed: 1, rules: { attack: "double" } })).toBe("attack must be plain or bonus, not double");
});

test("a plain attack is the cleared rows, whatever the spin or the time", () => {
  const clear = { rows: ["a", "b"], spin: "full", backToBack: true, timeMs: 120_000 };
  expect(attackOf(rulesOf(), clear)).toEqual(["a", "b"]);
});
