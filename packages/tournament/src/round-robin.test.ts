import { expect, test } from "vitest";
import { roundRobin, roundRobinStandings, standings } from "./index";
import { field, range, results } from "./testing/events";

test.each(range(2, 32))("among %i, each pair meets once and nobody plays twice in a stage", (count) => {
  const players = field(count);
  const seats = count % 2 ? [...players, null] : players;
  const stages = roundRobin(players);
  expect(stages).toHaveLength(seats.length - 1);
  for (const pairs of stages) {
    expect(pairs.flat().sort()).toEqual([...seats].sort());
    expect(pairs.flat().slice(0, -1)).not.toContain(null);
  }
  expect(new Set(stages.flat().map((pair) => `${[...pair].sort()}`)).size).toBe(stages.flat().length);
  expect(stages.at(-1)).toContainEqual(["p1", "p2"]);
});

test("refuses a field that is too small or too large, or has someone twice", () => {
  expect(() => roundRobin(field(1))).toThrow("takes 2 to 32 players, not 1");
  expect(() => roundRobin(field(33))).toThrow("not 33");
  expect(() => roundRobin(["a", "a"])).toThrow("listed twice");
});

test.each([
  ["two are ranked by their match", "a 2-1 b,a 1-2 c,a 2-1 d,b 2-0 c,b 2-0 d,d 2-1 c", "1b 2a 3c 3d", "1a 2b 3d 4c"],
  ["two who share a rank are parted", "b 2-1 a,a 2-1 c,d 2-1 b,c 2-1 d,c 2-1 x,d 2-1 x", "1c 1d 3a 3b", "1c 2d 3b 4a"],
  ["three are not", "a 2-1 b,b 2-0 c,c 2-1 a,a 2-1 d,b 2-0 d,c 2-0 d", "1b 2c 3a 4d", "1b 2c 3a 4d"],
  ["nor are two who drew", "a 1-1 b,a 2-1 c,a 2-1 d,b 2-0 c,b 2-0 d,c neither d", "1b 2a 3c 3d", "1b 2a 3c 3d"],
])("level in points, %s", (_, lines, usual, expected) => {
  const ranks = (rank) =>
    rank(["a", "b", "c", "d"], results(...lines.split(",")))
      .map((row) => row.rank + row.player)
      .join(" ");
  expect(ranks(standings)).toBe(usual);
  expect(ranks(roundRobinStandings)).toBe(expected);
});
