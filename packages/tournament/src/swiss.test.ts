import { expect, test } from "vitest";
import { pairSwiss, shuffled, standings, suggestedSwissStages } from "./index";
import { randomFrom } from "./shuffle";
import { field, play, range, results } from "./testing/events";

function* everyPairing([first, ...rest]) {
  if (first === undefined) yield [];
  for (const partner of rest) {
    for (const others of everyPairing(rest.filter((each) => each !== partner))) yield [[first, partner], ...others];
  }
}

/** Gives a pairing's repeats, points on the bye and squared gaps, apart from each other. */
function judge(players, played, apart = []) {
  const points = new Map(standings(players, played).map((row) => [row.player, row.points]));
  const met = new Set(
    [...played.map((each) => each.players), ...apart].flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]),
  );
  return (pairs) => {
    const costs = [0, 0, 0];
    for (const [a, b] of pairs) {
      if (met.has(`${a} ${b}`)) costs[0]++;
      if (b === null) costs[1] += points.get(a);
      else costs[2] += (points.get(a) - points.get(b)) ** 2;
    }
    return costs;
  };
}

const seatsOf = (players) => (players.length % 2 ? [...players, null] : players);

test.each(range(1, 10))("no pairing of %i players is better, with repeats, leavers and pairs kept apart", (count) => {
  const players = field(count);
  const pairings = [...everyPairing(seatsOf(players))];
  let forcedRepeats = 0;
  for (const seed of range(1, 8)) {
    const random = randomFrom(`${count}:${seed}`);
    const apart = count < 2 ? [] : range(1, seed % 4).map(() => shuffled(players, random()).slice(0, 2));
    const played = [];
    for (const stage of range(1, 11)) {
      const costsOf = judge(players, played, apart);
      const [best] = pairings.map(costsOf).sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
      const pairs = pairSwiss(players, played, stage, apart);
      expect(pairs.flat().sort()).toEqual([...seatsOf(players)].sort());
      expect(costsOf(pairs), `seed ${seed}, stage ${stage}`).toEqual(best);
      forcedRepeats += best[0];
      // Some stages are of another field, so that some have left and some entered late.
      const others = shuffled(field(count + 3), random()).slice(stage % 4);
      const next = seed % 2 && stage % 3 ? pairSwiss(others, [], random()) : pairs;
      played.push(...next.map((pair) => play(pair, random)));
    }
  }
  expect(forcedRepeats).toBeGreaterThan(0);
});

test("leaders come first, and the bye last", () => {
  const played = results("a 2-0 b", "c 1-1 d", "e bye", "a 2-0 e", "c 2-0 b", "d bye");
  expect(pairSwiss(["a", "b", "c", "d", "e"], played, 1, [["a", "d"]])).toEqual([
    ["a", "c"],
    ["d", "e"],
    ["b", null],
  ]);
  expect(pairSwiss([], [], 1)).toEqual([]);
});

test("the seed alone chooses among equals, and can choose any", () => {
  const chosen = range(1, 200).map((seed) => {
    const pairs = pairSwiss(field(5), [], seed);
    expect(pairSwiss(field(5).reverse(), [], seed)).toEqual(pairs);
    return `${pairs.map((pair) => [...pair].sort()).sort()}`;
  });
  expect(new Set(chosen).size).toBe(15);
});

test("among 511, a repeat is avoided at the widest gap, and the bye still goes to the fewest points", () => {
  const players = field(511);
  const played = players.slice(0, 255).flatMap((player) => results(...range(1, 8).map(() => `${player} 2-0 gone`)));
  played.push(...results("p511 1-1 gone"));
  const apart = players.slice(1, 255).map((player) => ["p1", player]);
  const pairs = pairSwiss(players, played, 1, apart);
  expect(new Set(pairs.flat()).size).toBe(512);
  expect(judge(players, played, apart)(pairs)).toEqual([0, 0, 23 ** 2]);
});

test("refuses bad arguments, and points that it could not weigh exactly", () => {
  expect(() => pairSwiss(["a", "a"], [], 1)).toThrow('"a" is listed twice');
  expect(() => pairSwiss(field(513), [], 1)).toThrow("takes 0 to 512 players, not 513");
  expect(() => pairSwiss(field(2), [{}], 1)).toThrow("results[0].players must be");
  expect(() => pairSwiss(field(2), [], undefined)).toThrow("A seed must be");
  expect(() => pairSwiss(field(2), [], 1, ["p1", "p2"])).toThrow("apart[0] must be two players");
  const wins = Array(50_000).fill(results("p1 2-0 p2")[0]);
  expect(() => pairSwiss(field(2), wins, 1)).toThrow("too far apart");
});

test("suggests enough stages to leave one player who won them all", () => {
  expect([0, 2, 3, 4, 5, 8, 9, 33, 512].map(suggestedSwissStages)).toEqual([1, 1, 2, 2, 3, 3, 4, 6, 9]);
  expect(() => suggestedSwissStages(2.5)).toThrow("not 2.5");
});
