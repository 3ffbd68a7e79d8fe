import { expect, test } from "vitest";
import { LIMITS } from "../../limits";
import { club } from "../../testing/table";
import { readyDeadline } from "../deadlines";

function evening(...queue) {
  const table = club({ winnerStays: true });
  for (const name of queue) table.ask(name, "queue", { queued: true });
  return table;
}

test("only a spectator of a winner-stays room can queue", () => {
  expect(club().ask("Cy", "queue", { queued: true })).toBe("noQueue");
  expect(evening().ask("Bob", "queue", { queued: true })).toBe("alreadySeated");
});

test("the next takes the loser's seat once the result has been seen, and a quick rematch cannot get in first", () => {
  const table = evening("Cy", "Di").win("Bob").countDown();
  expect(table.room.round.result).not.toBeNull();
  expect(table.wait(LIMITS.rotateAfterMs - 1).seated).toEqual(["Ann", "Bob"]);
  expect(table.wait(1).seated).toEqual(["Cy", "Bob"]);
  expect(table.room).toMatchObject({ queue: ["Di"], host: "Ann", round: null });
});

test("with nobody queueing the loser stays", () => {
  expect(evening().win("Bob").wait(60_000).seated).toEqual(["Ann", "Bob"]);
});

test("someone who is gone is passed over, and someone who is reloading is waited for", () => {
  const gone = evening("Cy", "Di").depart("Cy").wait(LIMITS.absenceGraceMs).win("Bob").wait(LIMITS.rotateAfterMs);
  expect(gone.seated).toEqual(["Di", "Bob"]);
  expect(gone.lines).toContain("Cy was passed over");

  const reloading = evening("Cy", "Di").win("Bob").depart("Cy").wait(LIMITS.rotateAfterMs);
  expect(reloading.seated).toEqual(["Ann", "Bob"]);
  expect(reloading.arrive("Cy").seated).toEqual(["Cy", "Bob"]);
});

test("a player who keeps the queue waiting is passed over", () => {
  const table = evening("Cy");
  table.ask("Ann", "ready", { ready: true });
  expect(table.wait(LIMITS.readyWithinMs - 1).seated).toEqual(["Ann", "Bob"]);
  expect(table.wait(1).seated).toEqual(["Ann", "Cy"]);
});

test("a free seat goes to the queue, not to whoever presses Join", () => {
  const table = evening("Cy").depart("Cy");
  table.ask("Bob", "stand");
  expect(table.ask("Di", "sit")).toBe("queueFirst");
});

test.each([
  ["Ready and Not yet", (table) => [true, false].map((ready) => table.ask("Ann", "ready", { ready }))],
  ["dropping out of the countdown", (table) => table.countDown().depart("Ann").arrive("Ann"), 40],
  [
    "changing the listing",
    (table) => table.ask("Ann", "configure", { settings: { public: !table.room.settings.public } }),
  ],
  [
    "changing the terms",
    (table) => table.ask("Ann", "configure", { settings: { firstTo: table.room.settings.firstTo === 2 ? 3 : 2 } }),
  ],
])("a seat cannot be held by %s, again and again", (_trick, stall, seconds = 30) => {
  const table = evening("Cy");
  for (let second = 0; second < seconds; second++) {
    table.ask("Bob", "ready", { ready: true });
    stall(table);
    expect(table.seated).toEqual(["Ann", "Bob"]);
    table.wait(1000);
  }
  expect(table.seated).toEqual(["Cy", "Bob"]);
});

test("a host cannot have the other player passed over by changing the terms at the last moment", () => {
  const table = evening("Cy").wait(29_000);
  table.ask("Ann", "configure", { settings: { firstTo: 2 } });
  table.ask("Ann", "ready", { ready: true });
  expect(table.wait(29_999).seated).toEqual(["Ann", "Bob"]);
});

test.each([
  ["neither gets ready, the match ends as it stands", [], { winner: 0, reason: "ended", cause: "idle" }, ["Ann", "Cy"]],
  [
    "only the leader is not ready, they forfeit",
    ["Bob"],
    { winner: 1, reason: "left", cause: "forfeit" },
    ["Cy", "Bob"],
  ],
])("at 1–0 with someone queueing, if %s", (_case, ready, result, seated) => {
  const table = club({ winnerStays: true, firstTo: 3 }).win("Ann");
  table.ask("Cy", "queue", { queued: true });
  for (const name of ready) table.ask(name, "ready", { ready: true });
  expect(table.wait(29_999).room.match.result).toBeNull();
  expect(table.wait(1).entries.find(({ type }) => type === "matchEnded").result).toEqual(result);
  expect(table.seated).toEqual(seated);
});

test.each([
  [null, 30_000],
  [2000, 7000],
])("an outage of %s ms leaves %i of the five seconds that were left", (lostMs, leftMs) => {
  const table = evening("Cy").wait(25_000);
  table.log({ type: "resumed", lostMs });
  expect(readyDeadline(table.room) - table.now).toBe(leftMs);
});

function queuedAtOneNil() {
  const table = club({ winnerStays: true, firstTo: 3 }).win("Ann");
  table.ask("Cy", "queue", { queued: true });
  return table;
}

test("a leader who leaves too does not shorten the wait for a player who is away", () => {
  const table = queuedAtOneNil().depart("Bob").wait(1).depart("Ann").wait(59_998);
  expect(table.room.match.result).toBeNull();
  expect(table.wait(1).room.match.result).toEqual({ winner: 0, reason: "ended", cause: "idle" });
});

test("an early drop adds nothing to the queue's wait", () => {
  const table = queuedAtOneNil().countDown().depart("Ann").arrive("Ann");
  expect(readyDeadline(table.room) - table.now).toBe(30_000);
});

test("a player who was ready and drops in a late countdown has time to get ready again, once", () => {
  const table = queuedAtOneNil().wait(29_000);
  const drop = () => table.countDown().wait(2000).depart("Ann").wait(500).arrive("Ann");
  expect(drop().wait(7500).room.match.result).toBeNull();
  expect(drop().seated).toEqual(["Cy", "Bob"]);
});
