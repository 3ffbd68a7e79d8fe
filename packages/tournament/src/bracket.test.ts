import { describe, expect, test } from "vitest";
import { bracket } from "./index";
import { randomFrom } from "./shuffle";
import { favourite, playOut, seedOf } from "./testing/brackets";
import { field, range } from "./testing/events";

const COUNTS = [...range(2, 64), 512];
const depthOf = (count) => Math.ceil(Math.log2(count));
const playedIn = ({ matches }) => matches.filter(({ state }) => state === "decided");
const byChance = (seed) => {
  const random = randomFrom(seed);
  return ({ players }) => players[random() < 0.5 ? 0 : 1];
};

function expectFairEnd(end, lives) {
  const played = playedIn(end);
  const seats = played.flatMap(({ stage, players }) => players.map((player) => `${stage} ${player}`));
  expect(new Set(seats).size, "nobody plays twice in a stage").toBe(seats.length);
  const lossesOf = (player) => played.filter(({ loser }) => loser === player);
  expect(end.players.filter((player) => lossesOf(player).length !== lives)).toEqual([end.champion]);
  expect(lossesOf(end.champion).length).toBeLessThan(lives);

  const reach = end.players.map((player) => {
    const { side, column } = lossesOf(player)[lives - 1] ?? { column: 200 };
    return side?.startsWith("final") ? 100 : column;
  });
  const placings = end.players.map((player, own) => ({
    player,
    rank: 1 + reach.filter((other) => other > reach[own]).length,
  }));
  expect(end.placings).toEqual(placings.sort((a, b) => a.rank - b.rank));
}

describe.each(COUNTS)("%i players", (count) => {
  const depth = depthOf(count);

  test("a knockout keeps the top seeds apart and gives them the byes", () => {
    const end = playOut("knockout", count, favourite);
    expect(end.stages).toBe(depth);
    for (const stage of range(2, depth)) {
      const seeds = end.matches.filter((match) => match.stage === stage).flatMap(({ players }) => players.map(seedOf));
      expect(seeds.sort((a, b) => a - b)).toEqual(range(1, 2 ** (depth - stage + 1)));
    }
    const byes = end.matches.filter(({ state }) => state === "bye");
    expect(byes.map(({ winner }) => seedOf(winner)).sort((a, b) => a - b)).toEqual(range(1, 2 ** depth - count));
    expect(byes.filter(({ column }) => column !== 1)).toEqual([]);
    expectFairEnd(playOut("knockout", count, byChance(count)), 1);
  });

  test.each([0, 1])("a double knockout puts all but one out by two losses, with the final won by seat %i", (seat) => {
    const chance = byChance(`${count}:${seat}`);
    const end = playOut("doubleKnockout", count, (match) => (match.id === "F" ? match.players[seat] : chance(match)));
    expectFairEnd(end, 2);
    expect(end.matches.at(-1)).toMatchObject({ side: "finalReplay", state: seat ? "decided" : "unneeded" });

    const lastPlayed = new Map();
    const lost = new Set();
    const faults = [];
    for (const { id, side, stage, players, loser } of playedIn(end)) {
      if (stage !== 1 + Math.max(...players.map((each) => lastPlayed.get(each) ?? 0))) faults.push(`${id} is late`);
      const beaten = players.filter((each) => lost.has(each)).length;
      if (beaten !== { winners: 0, losers: 2, final: 1, finalReplay: 2 }[side]) faults.push(`${id} mixes the sides`);
      for (const each of players) lastPlayed.set(each, stage);
      lost.add(loser);
    }
    expect(faults).toEqual([]);
  });

  test("a double knockout's winners' side is the knockout", () => {
    const sourcesIn = (format) => bracket(format, field(count)).matches.map(({ sources }) => sources);
    const single = sourcesIn("knockout");
    expect(sourcesIn("doubleKnockout").slice(0, single.length)).toEqual(single);
  });
});

test("a bracket under way says what is known, and where the rest comes from", () => {
  const now = bracket("doubleKnockout", ["a", "b", "c"], { "W1-2": "c" });
  const text = (source) => (source ? Object.entries(source)[0].join(" ") : "nobody");
  expect(now.matches.map((m) => `${m.id} ${m.stage} ${m.state}: ${m.sources.map(text)}: ${m.players}`)).toEqual([
    "W1-1 null bye: seed 1,nobody: a,",
    "W1-2 1 decided: seed 2,seed 3: b,c",
    "W2-1 2 ready: winnerOf W1-1,winnerOf W1-2: a,c",
    "L1-1 null bye: nobody,loserOf W1-2: ,b",
    "L2-1 3 waiting: loserOf W2-1,winnerOf L1-1: ,b",
    "F 4 waiting: winnerOf W2-1,winnerOf L2-1: ,",
    "F2 5 waiting: loserOf F,winnerOf F: ,",
  ]);
  expect(JSON.parse(JSON.stringify(now))).toEqual(now);
});

test("a player has a final rank as soon as they are out", () => {
  const { placings, champion } = bracket("knockout", field(5), { "W2-2": "p3" });
  expect(placings.map(({ player, rank }) => `${player} ${rank}`).join()).toBe("p1 null,p3 null,p4 null,p5 null,p2 3");
  expect(champion).toBeNull();
});

test("a winner does not count who is not in the match, or has no opponent yet", () => {
  const corrected = bracket("knockout", field(4), { "W1-1": "p4", "W1-2": "p2", F: "p1" });
  expect(corrected.winners).toEqual({ "W1-1": "p4", "W1-2": "p2" });
  expect(corrected.matches.at(-1)).toMatchObject({ state: "ready", players: ["p4", "p2"], winner: null });
  expect(bracket("knockout", field(4), { "W1-1": "p1", F: "p1" }).champion).toBeNull();
  expect(bracket("doubleKnockout", field(2), { "W1-1": "p1", F: "p1", F2: "p2" }).champion).toBe("p1");
});

test("refuses bad arguments", () => {
  expect(() => bracket("swiss", field(2))).toThrow('not "swiss"');
  expect(() => bracket("knockout", field(1))).toThrow("takes 2 to 512 players, not 1");
  expect(() => bracket("knockout", field(513))).toThrow("not 513");
  expect(() => bracket("knockout", ["a", "a"])).toThrow("listed twice");
  expect(() => bracket("knockout", field(2), { F2: "p1" })).toThrow('no match "F2"');
  expect(() => bracket("knockout", field(2), { F: 0 })).toThrow("The winner of F must be a player, not 0");
  expect(() => bracket("knockout", field(2), new Map())).toThrow("winners must be a plain object");
});
