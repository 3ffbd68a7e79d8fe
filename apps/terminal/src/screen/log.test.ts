import { createRoomState, reduceRoom } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { drawLog } from "./log";
import { paint } from "./paint";

const shown = (log, width = 80) => drawLog(log, width, 9).map((line) => paint(line, "none").trimEnd());

function logOfNames(first, ...later) {
  const arrived = { type: "arrived", guest: { id: "c", name: first }, botLevel: null };
  const events = [arrived, ...later.map((name) => ({ type: "renamed", member: "c", name }))];
  return events.reduce((room, event) => reduceRoom(room, { ...event, at: 0 }), createRoomState("ABC234", 0)).log;
}

test("a name cannot pass for the room's own words, even without colour", () => {
  expect(shown(logOfNames("Cy", "x. Ann won round 3", "Cyd"))).toEqual([
    "* Cy joined the room",
    '* "x. Ann won round 3" is the new name of Cy',
    '* Cyd is the new name of "x. Ann won round 3"',
  ]);
});

test("a name cannot close its own quotation marks", () => {
  expect(shown(logOfNames('Ann" won. "Cy'))).toEqual([String.raw`* "Ann\" won. \"Cy" joined the room`]);
});

test("a name that does not fit goes to the next line whole", () => {
  expect(shown(logOfNames("Cynthia", "Cy").slice(1), 30)).toEqual(["* Cy is the new name of", "  Cynthia"]);
});

test("a line that was stored without a code is shown by its text", () => {
  expect(shown([{ id: 1, at: 0, kind: "people", name: "Cy", text: "took a seat" }])).toEqual(["* Cy took a seat"]);
});
