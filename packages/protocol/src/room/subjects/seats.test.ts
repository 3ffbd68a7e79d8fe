import { expect, test } from "vitest";
import { LIMITS } from "../../limits";
import { club, Table } from "../../testing/table";
import { spectatorCount } from "../queries";

test("two sit, and a third watches", () => {
  const table = new Table("Ann", "Bob", "Cy").seat("Ann", "Bob");
  expect(table.ask("Cy", "sit")).toBe("seatsTaken");
  expect(table.ask("Ann", "sit")).toBe("alreadySeated");
  expect(table.ask("Cy", "ready", { ready: true })).toBe("notSeated");
  expect(table.seated).toEqual(["Ann", "Bob"]);
  expect(spectatorCount(table.room)).toBe(1);
});

test("a round starts three seconds after the second player is ready", () => {
  const table = club();
  table.ask("Ann", "ready", { ready: true });
  expect(table.wait(500).room.round).toBeNull();
  table.ask("Bob", "ready", { ready: true });
  expect(table.room.round.startsAt).toBe(table.now + 3000);
});

test.each([
  ["stops being ready", (table) => table.ask("Bob", "ready", { ready: false })],
  ["leaves the seat", (table) => table.ask("Bob", "stand")],
  ["closes the tab", (table) => table.depart("Bob")],
])("the countdown is called off, with no result, if a player %s", (_, act) => {
  const table = club().countDown().wait(2999);
  act(table);
  expect(table.wait(5000).room).toMatchObject({ round: null, match: null, standings: [] });
});

test("readying in the middle of a round is refused", () => {
  expect(club().start().ask("Bob", "ready", { ready: false })).toBe("roundInProgress");
});

test("leaving a round resigns it, and the winner still sees the result", () => {
  const table = club().start();
  table.ask("Bob", "stand");
  expect(table.room.round.result).toEqual({ winner: 0, reason: "resign" });
  expect(table.seated).toEqual(["Ann", null]);
  expect(table.seat("Cy").room).toMatchObject({ round: null, match: null });
});

test("a player who has topped out cannot resign, and leaves once the win is shown", () => {
  const table = club().start().topOut("Bob");
  expect(table.resign("Bob")).toBe("notPlaying");
  table.ask("Bob", "stand");
  expect(table.seated).toEqual(["Ann", "Bob"]);
  table.act("Ann", "tick");
  expect(table.room.round.result).toEqual({ winner: 0, reason: "topOut" });
  expect(table.seated).toEqual(["Ann", null]);
});

test("a resignation meant for an earlier round does not end this one", () => {
  expect(club().win("Ann").start().ask("Ann", "resign", { round: 1 })).toBe("notPlaying");
});

test("anyone can free an abandoned seat, but not one whose player is only reloading", () => {
  const table = club();
  expect(table.ask("Cy", "freeSeat", { seat: 1 })).toBe("seatInUse");
  expect(
    table
      .depart("Bob")
      .wait(LIMITS.absenceGraceMs - 1)
      .ask("Cy", "freeSeat", { seat: 1 }),
  ).toBe("seatInUse");
  expect(table.wait(1).ask("Cy", "freeSeat", { seat: 1 })).toBeNull();
  expect(table.seated).toEqual(["Ann", null]);
});

test("a nudge reaches only an opponent who is not ready, and not too often", () => {
  const table = club();
  expect(table.ask("Ann", "nudge")).toBeNull();
  expect(table.ask("Ann", "nudge")).toBe("tooFast");
  expect(table.wait(LIMITS.nudgeEveryMs).ask("Ann", "nudge")).toBeNull();
  table.ask("Bob", "ready", { ready: true });
  expect(table.ask("Ann", "nudge")).toBe("nobodyToNudge");
});
