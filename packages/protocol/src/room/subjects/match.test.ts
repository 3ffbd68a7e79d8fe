import { describe, expect, test } from "vitest";
import { club } from "../../testing/table";
import { forfeitDeadline } from "../deadlines";

function runClock(table, ms) {
  table.ask("Ann", "clock", { command: { type: "set", ms } });
  table.ask("Ann", "clock", { command: { type: "start" } });
  return table;
}

test("a plain room keeps a running score for ever", () => {
  expect(club().win("Ann", "Bob", "Ann", "Ann").room.match).toMatchObject({ wins: [3, 1], rounds: 4, result: null });
});

test("first to two ends the match, and a rematch starts from nothing with the same settings", () => {
  const table = club({ firstTo: 2 }).win("Ann", "Bob", "Bob");
  expect(table.room.match.result).toEqual({ winner: 1, reason: "goal" });
  expect(table.lines.at(-1)).toBe("Bob took the match 2–1");
  expect(table.room.standings).toEqual([
    { id: "Bob", name: "Bob", matchesWon: 1, matchesLost: 0, roundsWon: 2, roundsLost: 1 },
    { id: "Ann", name: "Ann", matchesWon: 0, matchesLost: 1, roundsWon: 1, roundsLost: 2 },
  ]);
  expect(table.win("Ann").room).toMatchObject({ match: { wins: [1, 0], result: null }, settings: { firstTo: 2 } });
});

test("leaving while ahead wins an open-ended match and loses one with a goal", () => {
  for (const [firstTo, winner] of [
    [null, 1],
    [3, 0],
  ]) {
    const table = club({ firstTo }).win("Bob");
    table.ask("Bob", "stand");
    expect(table.room.match.result).toEqual({ winner, reason: "left" });
  }
});

test("by default zero is only announced: once, in the host's name", () => {
  const table = runClock(club().win("Bob"), 1000).depart("Ann").wait(1000).wait(1000);
  expect(table.lines.filter((line) => line.includes("Time on the Round!"))).toEqual(["Ann calls: Time on the Round!"]);
  expect(table.room.match.result).toBeNull();
});

test("only the host changes settings, and only between matches", () => {
  const table = club({ firstTo: 3 }).win("Bob");
  const change = { settings: { arrival: "queued" } };
  expect(table.ask("Bob", "configure", change)).toBe("notHost");
  expect(table.ask("Ann", "configure", change)).toBe("matchInProgress");
  expect(table.ask("Ann", "configure", { settings: { public: true } })).toBeNull();
  expect(table.ask("Bob", "endMatch")).toBe("notHost");
  table.ask("Ann", "endMatch");
  expect(table.room.match.result).toEqual({ winner: 1, reason: "ended" });
  table.ask("Bob", "ready", { ready: true });
  expect(table.ask("Ann", "configure", change)).toBeNull();
  expect(table.room.seats[1].ready).toBe(false);
  expect(table.start().ask("Ann", "configure", { settings: { firstTo: 1 } })).toBe("roundInProgress");
});

test("new settings close an open-ended match", () => {
  const table = club().win("Bob");
  table.ask("Ann", "configure", { settings: { firstTo: 2 } });
  expect(table.room.match.result).toEqual({ winner: 1, reason: "ended" });
});

const CUTS = [
  ["freeSeat", { seat: 1 }],
  ["remove", { member: "Bob" }],
  ["endMatch", {}],
];

describe.each([{ firstTo: 3 }, { timed: true }])("in a match with %o", (settings) => {
  test.each(CUTS)(
    "a seated host who cuts it short by %s loses if they trail, and otherwise nobody wins",
    (type, fields) => {
      for (const [rounds, winner] of [
        [["Bob"], 1],
        [["Ann"], null],
        [["Ann", "Bob"], null],
      ]) {
        const table = club(settings).win(...rounds);
        expect(table.ask("Ann", type, fields)).toBeNull();
        expect(table.room.match.result).toEqual({ winner, reason: "ended" });
      }
    },
  );

  test.each(CUTS)("handing the role on first does not get round that, for %s", (type, fields) => {
    const table = club(settings).win("Ann");
    table.ask("Ann", "makeHost", { member: "Cy" });
    table.ask("Cy", "makeHost", { member: "Di" });
    table.ask("Di", type, fields);
    expect(table.room.match.result.winner).toBeNull();
    expect(table.lines).toContain("The match was cut short at 1–0, with no winner");
  });

  test("whoever was handed the role cannot make the one who gave it lose a lead", () => {
    const table = club(settings).win("Ann");
    table.ask("Ann", "makeHost", { member: "Cy" });
    table.ask("Cy", "remove", { member: "Ann" });
    expect(table.room.match.result.winner).toBeNull();
  });

  test("a host who is not playing ends it as it stands, but cannot give it to the one who trails", () => {
    const winners = [["endMatch"], ["freeSeat", { seat: 0 }], ["freeSeat", { seat: 1 }]].map((request) => {
      const table = club(settings);
      table.ask("Ann", "makeHost", { member: "Cy" });
      table.win("Bob").ask("Cy", ...request);
      return table.room.match.result.winner;
    });
    expect(winners).toEqual([1, 1, null]);
  });

  test("it waits a minute for a player who is away, whoever would free their seat, and then that is a forfeit", () => {
    const table = club({ ...settings, winnerStays: true })
      .win("Bob")
      .depart("Bob");
    table.ask("Di", "queue", { queued: true });
    expect(forfeitDeadline(table.room)).toBe(table.now + 60_000);
    table.wait(11_000);
    for (const name of ["Ann", "Cy"]) expect(table.ask(name, "freeSeat", { seat: 1 })).toBe("matchInProgress");
    expect(table.wait(48_999).room.match.result).toBeNull();
    expect(table.wait(1).entries.find(({ type }) => type === "matchEnded").result).toEqual({
      winner: 0,
      reason: "left",
      cause: "forfeit",
    });
    expect(table.lines).toContain("Ann took the match by forfeit, from Bob");
  });

  test("absences add up between two rounds, and one in which both were away counts for neither", () => {
    const table = club(settings).win("Bob").depart("Bob").wait(45_000).arrive("Bob").depart("Bob");
    expect(forfeitDeadline(table.room)).toBe(table.now + 15_000);
    table.depart("Ann").wait(120_000).arrive("Ann");
    expect(forfeitDeadline(table.room)).toBe(table.now + 15_000);
  });
});

test("a leader who walks out is not said to have been beaten 0–1", () => {
  const table = club({ firstTo: 3 }).win("Bob");
  table.ask("Bob", "stand");
  expect(table.lines.at(-1)).toBe("Ann took the match by forfeit, from Bob");
});

test("a player who is ready is kept waiting for a minute at most, by silence, Not yet or dropping out", () => {
  const table = club({ firstTo: 3 }).win("Ann").wait(600_000);
  table.ask("Ann", "ready", { ready: true });
  table.wait(58_000).countDown();
  expect(table.ask("Bob", "ready", { ready: false })).toBeNull();
  expect(table.wait(1999).room.round).toBeNull();
  expect(table.wait(1).ask("Bob", "ready", { ready: false })).toBe("roundInProgress");
  table.depart("Bob").arrive("Bob").ask("Bob", "ready", { ready: true });
  expect(table.wait(3000).room).toMatchObject({ roundsStarted: 3, round: { result: null } });
});
