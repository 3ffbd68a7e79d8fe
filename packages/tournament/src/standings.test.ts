import { expect, test } from "vitest";
import { shuffled, standings } from "./index";
import { randomFrom } from "./shuffle";
import { field, play, range, results } from "./testing/events";

const close = (value) => expect.closeTo(value, 12);
const row = (player, rank, points, opponentsMatch, score, opponentsScore) => ({
  player,
  rank,
  points,
  opponentsMatchShare: close(opponentsMatch),
  scoreShare: close(score),
  opponentsScoreShare: close(opponentsScore),
});

test("a bye counts for its player and is no opponent, and a weak opponent is taken as a third", () => {
  const played = results("a 2-1 b", "c bye", "a 1-1-1 c", "b bye", "a 2-0 d");
  expect(standings(["d", "c", "b", "a"], played)).toEqual([
    row("a", 1, 7, (1 / 2 + 2 / 3 + 1 / 3) / 3, 16 / 24, (3 / 5 + 2 / 3 + 1 / 3) / 3),
    row("c", 2, 4, 7 / 9, 2 / 3, 2 / 3),
    row("b", 3, 3, 7 / 9, 3 / 5, 2 / 3),
    row("d", 4, 0, 7 / 9, 0, 2 / 3),
  ]);
});

test("a match that neither came to is a match for both, with no points and no rounds", () => {
  expect(standings(["a", "b", "c"], results("a neither b", "a 2-0 c"))).toEqual([
    row("a", 1, 3, 1 / 3, 1, 1 / 3),
    row("b", 2, 0, 1 / 2, 0, 1),
    row("c", 2, 0, 1 / 2, 0, 1),
  ]);
});

test("an opponent counts once for each meeting, even after leaving", () => {
  const played = results("a 2-0 gone", "a 0-2 gone", "a 2-0 b");
  expect(standings(["a"], played)).toEqual([row("a", 1, 6, 4 / 9, 2 / 3, 4 / 9)]);
});

test("equals share a rank in their given order, and the next rank skips", () => {
  const rows = standings(["late", "d", "c", "b", "__proto__"], results("__proto__ 2-0 b", "c 2-0 d"));
  expect(rows.map(({ rank, player }) => `${rank} ${player}`)).toEqual(["1 c", "1 __proto__", "3 d", "3 b", "5 late"]);
  expect(rows[4]).toEqual(row("late", 5, 0, 0, 0, 0));
});

test("the rounding of a mean does not part two who have the same results in another order", () => {
  const random = randomFrom(1);
  const played = range(1, 7).flatMap((a) => range(0, a - 1).map((b) => play([`p${a + 1}`, `p${b + 1}`], random)));
  const twins = played.map((result) => ({ ...result, players: result.players.map((player) => `${player}'`) }));
  const players = field(8).flatMap((player) => [player, `${player}'`]);
  for (const seed of range(1, 20)) {
    const rows = standings(players, [...played, ...shuffled(twins, seed)]);
    const rankOf = (player) => rows.find((each) => each.player === player).rank;
    expect(field(8).map((player) => rankOf(`${player}'`))).toEqual(field(8).map(rankOf));
  }
});

test.each([
  [{ players: ["a", "a"] }, 'results[1].players names "a" twice'],
  [{ players: [null, "a"] }, "results[1].players must be two players, or a player and null"],
  [{ players: ["a"] }, "results[1].players must be two players"],
  [{ players: ["a", null], winner: 1 }, "results[1] is a bye, so its winner must be 0, not 1"],
  [{ score: [2, -1] }, "results[1].score must be two whole numbers, 0 or more, not [2,-1]"],
  [{ score: "20" }, "results[1].score must be"],
  [{ draws: Number.NaN }, "results[1].draws must be a whole number, 0 or more, not NaN"],
  [{ winner: "a" }, 'results[1].winner must be 0, 1, null or "neither", not "a"'],
  [{ winner: undefined }, "results[1].winner must be"],
])("refuses a result with %j", (fault, message) => {
  const [good] = results("a 2-0 b");
  expect(() => standings(["a", "b"], [good, { ...good, ...fault }])).toThrow(message);
});

test("refuses what is not a list of different players, or of results", () => {
  expect(() => standings(["a", "b", "a"], [])).toThrow('"a" is listed twice');
  expect(() => standings([1], [])).toThrow("A player must be a string, not 1");
  expect(() => standings("ab", [])).toThrow("players must be an array");
  expect(() => standings([], undefined)).toThrow("results must be an array");
  expect(() => standings([], [null])).toThrow("results[0] must be an object");
});
