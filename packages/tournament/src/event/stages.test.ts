import { expect, test } from "vitest";
import {
  bracketOf,
  clockOf,
  extraTimeWith,
  FORMATS,
  isOpen,
  nextStageAt,
  pairedEvent,
  publicTournament,
  standingsOf,
  tablesOf,
} from "..";
import { randomFrom } from "../shuffle";
import { Evening, namesUpTo } from "./testing/evening";

const ranks = ({ tournament }) => standingsOf(tournament).map(({ player, rank }) => `${rank} ${player}`);

test.each([
  [{ format: "swiss" }, 3],
  [{ format: "swiss", stages: 2, cut: 4 }, 4],
  [{ format: "swiss", stages: 1, cut: 16 }, 4],
  [{ format: "knockout" }, 3],
  [{ format: "doubleKnockout" }, 6],
  [{ format: "roundRobin" }, 7],
])("%o of seven takes %i stages, and the best wins", (settings, stages) => {
  const evening = new Evening(settings, namesUpTo(7)).playOut();
  expect([evening.tournament.stages.length, ranks(evening)[0], ranks(evening).length]).toEqual([stages, "1 P1", 7]);
  expect([evening.order("pair"), evening.ask("P8", "join")]).toEqual(["finished", "entryClosed"]);
});

test("only organisers see the pairs before the start, and everyone then sees what was swapped", () => {
  const evening = new Evening({}, namesUpTo(4));
  expect([evening.ask("P1", "pair"), evening.order("start")]).toEqual(["notOrganiser", "notPaired"]);
  evening.order("keepApart", { players: ["P1", "P3"] });
  evening.order("pair");
  const opponent = evening.tournament.draft.pairings
    .find(({ players }) => players.includes("P1"))
    .players.find((id) => id !== "P1");
  expect(opponent).not.toBe("P3");
  evening.order("swap", { players: [opponent, "P3"] });
  expect(evening.seen).toMatchObject({ secrets: null, draft: { pairings: [], field: [], swaps: [] }, log: [] });
  expect(evening.begin().pairs.map((pair) => pair.split(" ").sort().join())).toContain("P1,P3");
  expect(evening.seen.log[0]).toMatchObject({ code: "swapped", names: [opponent, "P3"], by: "Org" });
});

test("two organisers who press together do it once", () => {
  const evening = new Evening({ format: "knockout" }, namesUpTo(4));
  for (const [type, fields] of [
    ["pair"],
    ["swap", { players: ["P1", "P2"], swaps: 0 }],
    ["start"],
    ["clock", { command: { type: "pause" } }],
    ["extraTime", { table: 1, ms: 60_000 }],
    ["correct", { table: 1, score: [2, 0] }],
  ]) {
    expect([evening.order(type, fields), evening.decision.length]).toEqual([null, 1]);
    expect([evening.order(type, fields), evening.decision.length]).toEqual([null, 0]);
  }
  expect(evening.pairs).toEqual(["P2 P4", "P1 P3"]);
});

test("a table's clock is the stage's and its own extra time, also when that is given after zero", () => {
  const evening = new Evening({ stageMs: 60_000 }, namesUpTo(4)).begin();
  const endsIn = () =>
    evening.tables.map((table) => {
      const { at, remainingMs } = clockOf(evening.tournament.stages[0], table);
      return at + remainingMs - evening.now;
    });
  evening.now += 90_000;
  evening.order("extraTime", {
    table: 2,
    ms: extraTimeWith(evening.tournament.stages[0], evening.tables[1], 20_000, evening.now),
  });
  expect(endsIn()).toEqual([-30_000, 20_000]);
  evening.order("clock", { command: { type: "pause" } });
  evening.now += 5000;
  evening.order("clock", { command: { type: "start" } });
  expect(endsIn()).toEqual([0, 20_000]);
  expect(evening.order("clock", { command: { type: "set", ms: 61 * 60_000 } })).toBe("clockTooLong");
  expect(evening.ask("P1", "clock", { command: { type: "pause" } })).toBe("notOrganiser");
});

test("if neither comes, both lose in a Swiss, and a knockout waits for the organiser, even with a break set", () => {
  const swiss = new Evening({}, namesUpTo(4)).begin().hear(1, "neither", [true, true]).finish();
  expect([standingsOf(swiss.tournament).filter(({ lost }) => lost === 1).length, swiss.order("pair")]).toEqual([
    3,
    null,
  ]);

  const evening = new Evening({ format: "knockout", breakMs: 30_000 }, namesUpTo(4)).begin();
  evening.hear(1, "neither", [true, true]).finish();
  expect([evening.order("pair"), nextStageAt(evening.tournament)]).toEqual(["needsChoice", null]);
  expect(evening.order("correct", { table: 1, score: [0, 0] })).toBe("needsWinner");
  evening.order("correct", { table: 1, score: [0, 0], winner: 1 });
  evening.now += 29_999;
  expect(evening.log([pairedEvent(evening.tournament)]).tournament.stages).toHaveLength(1);
  evening.now++;
  expect(evening.log([]).pairs).toEqual(["P4 P2"]);
});

test("a correction after the end works the standings out again, and one that stands is not undone by the table", () => {
  const evening = new Evening({ format: "roundRobin" }, namesUpTo(2)).begin();
  evening.order("correct", { room: "room1", score: [2, 1] });
  expect(evening.hear(1, 1).tables[0]).toMatchObject({ isClosing: true, result: { winner: 0, source: "organiser" } });
  evening.log([{ type: "filed" }]).order("correct", { stage: 1, table: 1, score: [1, 2] });
  expect([ranks(evening), evening.tournament.isFiled]).toEqual([["1 P2", "2 P1"], false]);
  expect(evening.seen.log.at(-1)).toMatchObject({
    code: "corrected",
    by: "Org",
    before: { winner: 0 },
    after: { winner: 1 },
  });
});

test("a correction that unseats begun matches asks first, strikes out only those, and they are played again", () => {
  const evening = new Evening({ format: "knockout" }, namesUpTo(8)).playOut();
  expect(evening.order("correct", { stage: 1, table: 1, score: [2, 1] })).toBeNull();
  const upset = { stage: 1, table: 1, score: [1, 2] };
  expect(evening.order("correct", upset)).toBe("wouldUnseat");
  expect(evening.decision.values.tables).toEqual([
    { stage: 2, table: 1 },
    { stage: 3, table: 1 },
  ]);
  evening.order("correct", { ...upset, unseat: true });
  expect(evening.begin().pairs).toEqual(["P8 P4"]);
  expect(ranks(evening.finish().playOut()).slice(0, 2)).toEqual(["1 P2", "2 P4"]);
});

test("a Swiss correction that changes who made the cut unseats it too", () => {
  const evening = new Evening({ stages: 1, cut: 2 }, namesUpTo(4)).begin().finish().begin();
  expect([evening.pairs, evening.order("correct", { stage: 1, table: 2, score: [0, 2] })]).toEqual([
    ["P1 P2"],
    "wouldUnseat",
  ]);
  evening.order("correct", { stage: 1, table: 2, score: [0, 2], unseat: true });
  expect(evening.tables[0]).toMatchObject({ isVoid: true, isClosing: true });
  expect(evening.begin().pairs).toEqual(["P1 P4"]);
});

test("whatever anyone asks, it can be played to its end, nobody is at two tables, and entrants' copies stay in step", () => {
  const granted = new Set();
  for (let seed = 0; seed < 160; seed++) {
    const random = randomFrom(seed);
    const pick = (...items) => items[Math.floor(random() * items.length)];
    const names = namesUpTo(pick(2, 3, 5, 9));
    const evening = new Evening(
      { format: FORMATS[seed % 4], cut: pick(null, 2, 4), seeding: pick("hand", "random") },
      names,
    );
    const anyone = () => pick(...names, "P10", "P11", "Org");
    const [two, small] = [() => [anyone(), anyone()], () => pick(1, 1, 2, 3)];
    const requests = [
      ...["join", "withdraw", "rejoin"].map((type) => () => [anyone(), type]),
      () => [anyone(), "join", { name: anyone(), checkIn: false }],
      () => [anyone(), "claim", { entrant: anyone() }],
      ...["pair", "pair", "start", "start"].map((type) => () => ["Org", type, { again: random() < 0.3 }]),
      ...["withdraw", "rejoin", "checkIn", "appoint"].map((type) => () => ["Org", type, { entrant: anyone() }]),
      ...["swap", "keepApart"].map((type) => () => ["Org", type, { players: two() }]),
      () => ["Org", "answerClaim", { guest: anyone(), granted: true }],
      () => ["Org", "seed", { entrant: anyone(), place: small() }],
      () => [
        "Org",
        "configure",
        { settings: pick({ stages: pick(null, small()) }, { cut: pick(null, 2, 8) }, { format: pick(...FORMATS) }) },
      ],
      () => ["Org", "correct", { stage: small(), table: small(), score: pick([2, 0], [0, 2], [1, 1]), unseat: true }],
    ];
    for (let step = 0; step < 120; step++) {
      const [who, type, fields] = pick(...requests)();
      if (!evening.ask(who, type, fields) && evening.decision.length > 0) granted.add(type);
      if (evening.tournament.stages.length > 0 && random() < 0.4)
        evening.hear(small(), pick(0, 1), [random() < 0.3, false]);
    }
    if (evening.tournament.stages.length > 0) evening.finish(() => 0);
    for (let stage = 0; evening.tournament.finishedAt === null; stage++) {
      expect(stage).toBeLessThan(30);
      if (evening.order("pair") === "tooFewEntrants") evening.order("end");
      else evening.begin().finish(() => pick(0, 1));
    }
    const { tournament, seen } = evening;
    expect(seen, `seed ${seed}`).toEqual(publicTournament(tournament));
    for (const { tables } of tournament.stages) {
      const seated = tables.flatMap(({ players }) => players.filter(Boolean));
      expect([new Set(seated).size, tables.some(isOpen)]).toEqual([seated.length, false]);
      expect(tournament.entrants.map(({ id }) => id)).toEqual(expect.arrayContaining(seated));
    }
    const decided = bracketOf(tournament)?.matches.filter(({ state }) => state === "decided") ?? [];
    expect(tablesOf(tournament, "bracket")).toHaveLength(decided.length);
    expect(new Set(tournament.entrants.map(({ guest }) => guest)).size).toBe(tournament.entrants.length);
  }
  expect(granted.size).toBe(14);
});
