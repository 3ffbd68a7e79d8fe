import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../limits";
import { club } from "../testing/table";
import { decodeEntries, encodeEntry } from "../wire/frames";
import { memberOf } from "./queries";
import { reduceRoom } from "./reducer";
import { createRoomState } from "./state";

const name = fc.constantFrom("Ann", "Bob", "Cy", "Di");
const request = fc.record({
  type: fc.constantFrom(
    ..."sit sit stand leave ready ready ready ready resign queue queue say clock freeSeat configure endMatch seatBot mute remove makeHost depart".split(
      " ",
    ),
  ),
  ready: fc.constantFrom(true, true, true, false),
  queued: fc.boolean(),
  muted: fc.boolean(),
  member: name,
  seat: fc.constantFrom(0, 1),
  level: fc.constant(1),
  text: fc.string(),
  command: fc.constantFrom({ type: "set", ms: 4000 }, { type: "start" }, { type: "pause" }),
  settings: fc.record({ firstTo: fc.constantFrom(null, 1, 2), timed: fc.boolean(), winnerStays: fc.boolean() }),
});
const step = fc.tuple(name, request, fc.constantFrom(0, 0, 3000, 12_000));

test("whatever people ask, the room stays whole and is a function of its log", () => {
  let roundsEnded = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 150, maxLength: 150 }), (steps) => {
      const table = club();
      for (const [who, { type, ...fields }, waitMs] of steps) {
        if (table.room.removed.includes(who)) continue;
        table.arrive(who);
        if (type === "depart") table.depart(who);
        else table.ask(who, type, { ...fields, round: table.room.roundsStarted });
        const { room, seated } = table.wait(waitMs);
        const placed = [...seated.filter(Boolean), ...room.queue];
        expect(new Set(placed).size).toBe(placed.length);
        expect([...placed, room.host].filter((id) => !memberOf(room, id))).toEqual([]);
        if (room.round?.result === null) expect(seated).toEqual(room.round.players.map(({ id }) => id));
      }
      const log = decodeEntries(Buffer.concat(table.entries.map(encodeEntry)));
      const viaJson = (room, entry) => reduceRoom(JSON.parse(JSON.stringify(room)), entry);
      expect(log.reduce(viaJson, createRoomState("ABC234", 1_000_000))).toEqual(table.room);
      roundsEnded += log.filter(({ type }) => type === "roundEnded").length;
    }),
    { numRuns: 60 },
  );
  expect(roundsEnded).toBeGreaterThan(20);
});

test("a room does not grow with its history", () => {
  const size = (rounds) => JSON.stringify(club({ firstTo: 1 }).win(...Array(rounds).fill("Ann")).room).length;
  expect(size(LIMITS.logLines * 10) / size(LIMITS.logLines)).toBeLessThan(1.05);
});
