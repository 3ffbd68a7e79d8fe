import { remainingAt } from "@shadowdrop/clock";
import { expect, test } from "vitest";
import { LIMITS } from "../../limits";
import { club } from "../../testing/table";
import { dueEvent } from "../decide";
import { liveRound } from "../queries";

const timed = (more = {}) => club({ timed: true, lengthMs: 60_000, ...more });
const reading = ({ room, now }) => [remainingAt(room.clock.countdown, now), room.clock.countdown.running];
const command = (table, name, type, ms) => table.ask(name, "clock", { command: { type, ms } });

test("the clock shows the length once it is chosen, and starts with each match's first round", () => {
  const table = timed({ firstTo: 1 });
  expect(reading(table)).toEqual([60_000, false]);
  for (let match = 0; match < 2; match++) {
    command(table, "Bob", "set", 1);
    expect(reading(table.countDown())).toEqual([60_000, false]);
    expect(reading(table.wait(3000).wait(5000))).toEqual([55_000, true]);
    table.resign("Ann");
  }
});

test("the next pair does not inherit zero", () => {
  const table = timed({ winnerStays: true }).start().wait(60_000);
  table.ask("Cy", "queue", { queued: true });
  table.resign("Ann");
  expect(table.wait(LIMITS.rotateAfterMs).seated).toEqual(["Cy", "Bob"]);
  expect(reading(table)).toEqual([60_000, false]);
  expect(table.win("Cy").room.match.result).toBeNull();
});

test("with no length in the settings, it is what the clock was last set to, but never zero", () => {
  const table = club({ timed: true });
  command(table, "Ann", "set", 5000);
  command(table, "Ann", "set", 0);
  expect(reading(table.start())).toEqual([5000, true]);
  expect(reading(club({ timed: true }).start())).toEqual([3_000_000, true]);
});

test("the round in play at zero is finished, and the leader takes the match", () => {
  const table = timed().win("Bob", "Bob").start().wait(60_000);
  expect(table.room.match.result).toBeNull();
  table.resign("Bob");
  expect(table.room.match).toMatchObject({ wins: [1, 2], result: { winner: 1, reason: "time" } });
});

test("a tie at zero plays one more, if either is still there to want it", () => {
  const table = timed().win("Bob").start().wait(60_000);
  table.resign("Bob");
  expect([table.wait(600_000).room.match.result, liveRound(table.room)]).toEqual([null, null]);
  table.ask("Ann", "ready", { ready: true });
  table.wait(3000).resign("Bob");
  expect(table.room.match.result).toEqual({ winner: 0, reason: "time" });
});

test.each([["set", 1], ["set", 0], ["pause"]])("once it has begun, %s %s takes both players", (type, ms) => {
  const table = timed().win("Ann");
  const before = table.room.clock.countdown;
  for (let tries = 0; tries < 2; tries++) expect(command(table, "Ann", type, ms)).toBeNull();
  expect(command(table, "Cy", type, ms)).toBe("notSeated");
  command(table, "Bob", "set", 77);
  expect(table.room.clock.countdown).toBe(before);
  command(table, "Ann", type, ms);
  command(table, "Bob", type, ms);
  expect(reading(table)).toEqual([ms ?? 60_000, false]);
  expect(table.room.match.result).toEqual(ms === 0 ? { winner: 0, reason: "time" } : null);
});

test("the one who trails cannot set it again after time is called, and a proposal lapses", () => {
  const table = timed().win("Ann", "Ann").start().wait(60_000);
  command(table, "Bob", "set", 600_000);
  command(table.wait(LIMITS.proposalMs), "Ann", "set", 600_000);
  table.resign("Ann");
  expect(table.room.match.result).toEqual({ winner: 0, reason: "time" });
});

test("a proposal does not outlast its match", () => {
  const table = timed().countDown();
  command(table, "Bob", "set", 1);
  table.ask("Bob", "stand");
  command(table.seat("Cy").start(), "Ann", "set", 1);
  expect(reading(table)).toEqual([60_000, true]);
});

test("a host who is not playing changes it alone, but only in a timed room, and not on a player's behalf", () => {
  const [refereed, plain, handedOn] = [timed(), club(), timed().start()];
  for (const table of [refereed, plain, handedOn]) table.ask("Ann", "makeHost", { member: "Cy" });
  const answers = [refereed.start(), plain, handedOn].map((table) => command(table, "Cy", "set", 9000));
  expect([answers, reading(refereed)]).toEqual([
    [null, "notSeated", "notSeated"],
    [9000, false],
  ]);
});

test("the next round starts by itself after twenty seconds, and cannot be called off", () => {
  const table = timed().win("Ann");
  expect(liveRound(table.wait(19_999).room)).toBeNull();
  expect(liveRound(table.wait(1).room)).toMatchObject({ number: 2 });
  expect(table.ask("Ann", "ready", { ready: false })).toBe("roundInProgress");
});

test("a leader cannot sit out the last seconds, or walk away from the round that they then owe", () => {
  const atZero = () => {
    const table = timed().start().wait(50_000);
    table.resign("Bob");
    table.ask("Bob", "ready", { ready: true });
    return table.wait(10_000);
  };
  const played = atZero().wait(10_000).wait(3000);
  played.resign("Ann");
  expect(played.room.match).toMatchObject({ wins: [1, 1], result: null });
  const left = atZero();
  left.ask("Ann", "stand");
  expect(left.room.match.result.winner).toBe(1);
});

test("a leader cannot run it down by staying away", () => {
  const table = timed().win("Ann").wait(5000).depart("Ann").wait(59_000).arrive("Ann");
  expect(reading(table)).toEqual([55_000, true]);
  expect(liveRound(table.wait(14_999).room)).toBeNull();
  expect(liveRound(table.wait(1).room)).not.toBeNull();
});

test("an agreed pause is a break, which ends with the next round or after five minutes", () => {
  const onBreak = () => {
    const table = timed().win("Ann");
    for (const name of ["Ann", "Bob"]) command(table, name, "pause");
    return table.wait(LIMITS.breakMs - 5000);
  };
  expect([liveRound(onBreak().room), reading(onBreak())]).toEqual([null, [60_000, false]]);
  expect(reading(onBreak().start())).toEqual([60_000, true]);
  const overrun = onBreak().wait(5000);
  expect([liveRound(overrun.room), reading(overrun)]).toEqual([null, [60_000, true]]);
  expect(liveRound(overrun.wait(20_000).room)).not.toBeNull();
});

/** Ann leads by so many rounds, and the last ended with 10 s left. */
function nearZero(lead = 1, more = {}) {
  const table = timed(more).win(...Array(lead - 1).fill("Ann"));
  table.start().wait(reading(table)[0] - 10_000);
  table.resign("Bob");
  return table;
}

test("a leader cannot run it down by leaving while the other is away", () => {
  const table = nearZero().depart("Bob").depart("Ann").wait(600_000);
  expect([reading(table), table.room.match.result]).toEqual([[10_000, false], null]);
});

test("a leader who cannot be caught in one round owes none", () => {
  const table = nearZero(2);
  table.ask("Bob", "ready", { ready: true });
  expect(table.wait(10_000).room.match.result).toEqual({ winner: 0, reason: "time" });
});

test("the round owed at zero survives a reload, but not a change of mind", () => {
  const [reloaded, withdrawn] = [nearZero(), nearZero()];
  for (const table of [reloaded, withdrawn]) table.ask("Bob", "ready", { ready: true });
  reloaded.wait(10_000).depart("Bob").wait(1000).arrive("Bob").win("Bob");
  expect(reloaded.room.match).toMatchObject({ wins: [1, 1], result: null });
  withdrawn.wait(10_000).ask("Bob", "ready", { ready: false });
  expect(withdrawn.room.match.result).toEqual({ winner: 0, reason: "time" });
});

test("a round is owed if zero came in an outage, when nobody could get ready", () => {
  const table = nearZero();
  table.now += 30_000;
  table.log(dueEvent(table.room, { now: table.now, dice: null, excused: true }));
  expect(table.win("Bob").room.match).toMatchObject({ wins: [1, 1], result: null });
});

test("being away in a break costs nothing until it is over", () => {
  const table = timed().win("Ann");
  for (const name of ["Ann", "Bob"]) command(table, name, "pause");
  table.depart("Ann").wait(LIMITS.breakMs);
  expect([table.wait(59_999).room.match.result, reading(table)]).toEqual([null, [60_000, false]]);
  expect(table.wait(1).room.match.result).toMatchObject({ winner: 1, cause: "forfeit" });
});
