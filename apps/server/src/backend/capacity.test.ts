import { arrival, createRoomState, decide, dueEvent, LIMITS, reduceRoom } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { CAPACITY_LIMITS, Capacity } from "./capacity";

const { samples, sampleEveryMs, leastRounds, aboutToPlayMs, logEveryMs } = CAPACITY_LIMITS;
const dice = { seed: () => 1, id: () => "round" };

const after = (room, events, at = 0) => events.reduce((each, event) => reduceRoom(each, { ...event, at }), room);
const asking = (room, member, request) => after(room, decide({ room, member, controller: null, now: 0 }, request));
const seating = (room, id) => asking(after(room, arrival(room, { id, name: id }, 2)), id, { type: "sit" });

const ALONE = seating(createRoomState("AAAAAA", 0), "ann");
const PAIRED = seating(ALONE, "ben");
const READY = ["ann", "ben"].reduce((room, id) => asking(room, id, { type: "ready", ready: true }), PAIRED);

function relay(mostMatches = 10_000) {
  let now = 0;
  let rooms = 0;
  const logged = [];
  const capacity = new Capacity(mostMatches, () => now, { info: (figures) => logged.push(figures) });
  return {
    capacity,
    logged,
    startRounds(count) {
      const room = after(READY, [dueEvent(READY, { now, dice, excused: true })], now);
      for (let started = 0; started < count; started++) capacity.follow(`${rooms++}`, room);
    },
    work(busy, ms = LIMITS.countdownMs + samples * sampleEveryMs) {
      for (const end = now + ms; now < end; capacity.sample(busy)) now += sampleEveryMs;
    },
  };
}

test("is full while its rounds keep the thread busy, and not for one slow moment", () => {
  const { capacity, startRounds, work } = relay();
  startRounds(500);
  work(0.25);
  work(1, sampleEveryMs);
  expect([capacity.isFull, capacity.busy]).toEqual([false, 0.4375]);
  work(0.9);
  expect(capacity.isFull).toBe(true);
  work(0.5);
  expect(capacity.isFull).toBe(false);
});

test("counts what the rounds that are counting down will cost", () => {
  const { capacity, startRounds, work } = relay();
  startRounds(400);
  work(0.3);
  startRounds(399);
  expect(capacity.isFull).toBe(false);
  startRounds(2);
  expect(capacity.isFull).toBe(true);
});

test("is not closed by other work, however much, while few rounds are in play", () => {
  const { capacity, startRounds, work } = relay();
  startRounds(leastRounds - 1);
  work(1);
  expect(capacity.isFull).toBe(false);
  startRounds(1);
  work(1);
  expect(capacity.isFull).toBe(true);
});

test("counts rounds and seated pairs against the most, until they go or fall still", () => {
  const { capacity, startRounds, work } = relay(2);
  startRounds(1);
  capacity.follow("PAIRED", PAIRED);
  expect([capacity.matchCount, capacity.isFull]).toEqual([2, true]);
  work(0, aboutToPlayMs - sampleEveryMs);
  expect(capacity.isFull).toBe(true);
  work(0, sampleEveryMs);
  expect([capacity.matchCount, capacity.isFull]).toEqual([1, false]);
  capacity.follow("0", null);
  expect(capacity.matchCount).toBe(0);
});

test.each([
  ["one player", ALONE],
  ["a player whose opponent has gone", after(PAIRED, [{ type: "departed", member: "ben", forGood: false }])],
  ["a player and a bot", { ...PAIRED, members: [PAIRED.members[0], { ...PAIRED.members[1], botLevel: 1 }] }],
])("does not count a room with %s", (_, room) => {
  const { capacity } = relay();
  capacity.follow("AAAAAA", PAIRED);
  capacity.follow("AAAAAA", room);
  expect(capacity.matchCount).toBe(0);
});

test("counts every refusal, and logs one a minute", () => {
  const { capacity, logged, startRounds, work } = relay(1);
  startRounds(1);
  capacity.turnedAway();
  capacity.turnedAway();
  work(0.25, logEveryMs);
  capacity.turnedAway();
  expect(capacity.refusals).toBe(3);
  expect(logged).toEqual([0, 0.25].map((busy) => ({ matches: 1, MAX_MATCHES: 1, busy })));
});
