import { expect, test } from "vitest";
import { club } from "../../testing/table";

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

test("in a timed match the round in play is finished, and the leader takes the match", () => {
  const table = runClock(club({ timed: true }).win("Bob", "Bob").start(), 1000).wait(1000);
  expect(table.room.match.result).toBeNull();
  table.resign("Bob");
  expect(table.room.match).toMatchObject({ wins: [1, 2], result: { winner: 1, reason: "time" } });
});

test("a tie at time plays one more", () => {
  const table = runClock(club({ timed: true }).win("Bob", "Ann"), 1000).wait(1000);
  expect(table.room.match.result).toBeNull();
  expect(table.win("Ann").room.match.result).toEqual({ winner: 0, reason: "time" });
});

test("setting the clock again gives a timed match more time", () => {
  const table = runClock(club({ timed: true }).win("Bob", "Ann"), 1000).wait(1000);
  expect(runClock(table, 60_000).win("Ann").room.match.result).toBeNull();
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
