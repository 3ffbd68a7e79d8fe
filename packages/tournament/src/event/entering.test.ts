import { expect, test } from "vitest";
import { entryOf, isOrganiser, seededField, standingsOf } from "..";
import { Evening, namesUpTo } from "./testing/evening";

test("a name is unique, and only those who have checked in are paired", () => {
  const evening = new Evening({}, ["P1", "P2"]);
  expect(evening.ask("P3", "join", { name: "p1" })).toBe("nameTaken");
  expect(evening.ask("P3", "join", { checkIn: false })).toBeNull();
  expect(evening.ask("P1", "checkIn", { entrant: "P3" })).toBe("notOrganiser");
  expect(evening.begin().pairs).toEqual(["P1 P2"]);
});

test.each([
  ["swiss", 512, "tournamentFull"],
  ["roundRobin", 32, "roundRobinFull"],
])("%s takes %i, and one who leaves before playing gives up their place and name", (format, most, code) => {
  const evening = new Evening({ format }, namesUpTo(most));
  expect([evening.ask("Late", "join"), evening.order("fillWithBots", { upTo: most + 1, level: 1 })]).toEqual([
    code,
    code,
  ]);
  evening.ask("P1", "withdraw");
  evening.ask("P2", "withdraw");
  expect([evening.ask("A", "join", { name: "P2" }), evening.ask("B", "join"), evening.ask("C", "join")]).toEqual([
    null,
    null,
    code,
  ]);
  expect(evening.tournament.entrants).toHaveLength(most);
});

test("late entry is for a Swiss alone, with no points for the stages missed", () => {
  expect(new Evening({ format: "knockout" }, namesUpTo(4)).begin().ask("P5", "join")).toBe("entryClosed");
  const evening = new Evening({}, namesUpTo(4)).begin();
  expect(evening.ask("P5", "join", { checkIn: false })).toBeNull();
  expect(standingsOf(evening.finish().tournament).find(({ player }) => player === "P5").points).toBe(0);
  expect(evening.begin().pairs.join(" ")).toContain("P5");
  expect(evening.ask("P6", "join")).toBe("entryClosed");
});

test("dropping out can be undone until the next pairing, and after it the opponent wins unplayed", () => {
  const evening = new Evening({ stages: 3 }, namesUpTo(5)).begin().finish();
  expect([evening.ask("P5", "withdraw"), evening.ask("P5", "rejoin"), evening.ask("P5", "withdraw")]).toEqual([
    null,
    null,
    null,
  ]);
  evening.order("pair");
  expect([evening.ask("P5", "rejoin"), evening.ask("P5", "join")]).toEqual(["outForGood", "outForGood"]);
  evening.ask("P1", "withdraw");
  expect(evening.begin().tables[0]).toMatchObject({ room: null, result: { source: "walkover" } });
  expect(evening.tables[0].players[evening.tables[0].result.winner]).toBe("P2");
  expect(evening.order("rejoin", { entrant: "P5" })).toBeNull();
  evening.order("withdraw", { entrant: "P3" });
  expect(evening.ask("P3", "rejoin")).toBe("removed");
});

test("two misses running drop an entrant, and two apart do not", () => {
  const evening = new Evening({ stages: 5 }, namesUpTo(2));
  const outAfter = (misses) => {
    const seat = evening.begin().tables[0].players.indexOf("P2");
    evening.hear(
      1,
      1 - seat,
      [0, 1].map((each) => misses && each === seat),
    );
    return entryOf(evening.tournament, "P2").out?.cause;
  };
  expect([true, false, true, true].map(outAfter)).toEqual([undefined, undefined, undefined, "missed"]);
  expect([evening.order("pair"), evening.ask("P2", "rejoin"), evening.order("pair")]).toEqual([
    "tooFewEntrants",
    null,
    null,
  ]);
});

test("an entry goes to a new phone only through an organiser, with its results", () => {
  const evening = new Evening({ stages: 2 }, namesUpTo(2)).begin().finish();
  expect([evening.ask("P2", "claim", { entrant: "P1" }), evening.ask("Phone", "claim", { entrant: "P1" })]).toEqual([
    "alreadyEntered",
    null,
  ]);
  const grant = { guest: "Phone", granted: true };
  expect([evening.ask("Phone", "answerClaim", grant), entryOf(evening.tournament, "Phone")]).toEqual([
    "notOrganiser",
    null,
  ]);
  expect([evening.order("answerClaim", grant), evening.order("answerClaim", grant)]).toEqual([null, null]);
  expect([evening.ask("P1", "withdraw"), evening.ask("P1", "join")]).toEqual(["notEntered", "entryHandedOver"]);
  expect(standingsOf(evening.tournament)[0]).toMatchObject({
    player: entryOf(evening.tournament, "Phone").id,
    points: 3,
  });
});

test("the private link restores the role, until someone who has seen it is dismissed", () => {
  const evening = new Evening({}, ["P1"]);
  expect([evening.ask("Laptop", "restore", { key: "no" }), evening.ask("Laptop", "restore", { key: "key" })]).toEqual([
    "wrongKey",
    null,
  ]);
  evening.ask("Laptop", "appoint", { entrant: "P1" });
  evening.ask("P1", "dismiss", { guest: "Laptop" });
  expect([isOrganiser(evening.tournament, "Laptop"), evening.ask("Laptop", "restore", { key: "key" })]).toEqual([
    false,
    "wrongKey",
  ]);
  expect([evening.order("dismiss", { guest: "P1" }), evening.order("dismiss", { guest: "Org" })]).toEqual([
    null,
    "lastOrganiser",
  ]);
});

test("seeds go by rating, by chance or by hand, and bots fill the places that are left", () => {
  const fieldBy = (seeding) => {
    const evening = new Evening({ seeding });
    for (const [index, name] of namesUpTo(8).entries())
      evening.ask(name, "join", {}, { rating: index ? 1250 + index * 100 : null });
    return [evening, seededField(evening.tournament).map(({ id }) => id)];
  };
  expect(fieldBy("rating")[1].join(" ")).toBe("P8 P7 P6 P5 P4 P1 P3 P2");
  expect(fieldBy("random")[1]).not.toEqual(namesUpTo(8));
  const [evening] = fieldBy("rating");
  evening.order("seed", { entrant: "P8", place: 2 });
  for (const _twice of [1, 2]) evening.order("fillWithBots", { upTo: 10, level: 3 });
  expect(evening.begin().pairs).toEqual(["P1 P5", "P8 P6", "P2 P7", "P3 bot-3-1", "P4 bot-3-2"]);
});
