import { expect, it } from "vitest";
import { rowsOf, verdictOf } from "./results";

const maker = { player: "ada", name: "Ada", mark: 5000, run: "a" };
const bo = (mark, outcome) => ({ player: "bo", name: "Bo", mark, outcome, run: "b", tries: 1 });

it.each([
  ["dig", "ada", bo(4000, "won"), "Bo beat you by 1.00 s."],
  ["dig", "bo", bo(4997, "won"), "You beat Ada by 0.003 s."],
  ["marathon", "bo", bo(3500, "lost"), "Ada beat you by 1,500 points."],
  ["sprint", "ada", bo(5000, "drawn"), "Bo drew with you."],
])("tells who won a %s to %s", (mode, viewer, answer, verdict) => {
  expect(verdictOf({ mode, maker, viewer }, answer)).toBe(verdict.replace(/Ada|Bo/, "\u2068$&\u2069"));
});

it.each([
  ["dig", 6000, ["1 Ada", "2 Bo"]],
  ["marathon", 6000, ["1 Bo", "2 Ada"]],
  ["dig", 5000, ["1 Ada", "1 Bo"]],
])("ranks the maker of a %s against an answer of %i", (mode, mark, ranks) => {
  const rows = rowsOf({ mode, maker, answers: [bo(mark)], viewer: null });
  expect(rows.map(({ rank, name }) => `${rank} ${name}`)).toEqual(ranks);
});
