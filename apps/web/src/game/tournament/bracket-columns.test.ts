import { bracket } from "@shadowdrop/tournament";
import { expect, it } from "vitest";
import { treesOf } from "./bracket-columns";

const players = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

it.each(["knockout", "doubleKnockout"])("places every match of a %s once, level with those that feed it", (format) => {
  for (const count of [...players(39).keys(), 510]) {
    const whole = bracket(format, players(count + 2));
    const trees = treesOf(whole);
    const placed = trees.flatMap(({ columns }) => columns.flatMap(({ rows }) => rows));
    const toPlay = (matches) => matches.filter((match) => match?.stage && match.id !== "F2").map(({ id }) => id);
    expect(toPlay(placed).sort()).toEqual(toPlay(whole.matches).sort());
    for (const { columns } of trees) {
      for (const [index, { rows }] of columns.slice(0, -1).entries()) {
        const next = columns[index + 1].rows;
        const leadsTo = (row) =>
          next[Math.floor((row * next.length) / rows.length)].sources.map((each) => each?.winnerOf);
        expect(rows.filter((match, row) => match && !leadsTo(row).includes(match.id))).toEqual([]);
      }
    }
  }
});

it("shows the second final only when it is needed", () => {
  const titles = (winners) =>
    treesOf(bracket("doubleKnockout", ["a", "b"], winners))[0].columns.map(({ title }) => title);
  expect(titles({ "W1-1": "a", F: "a" })).toEqual(["Winners' final", "Final"]);
  expect(titles({ "W1-1": "a", F: "b" })).toEqual(["Winners' final", "Final", "Second final"]);
});
