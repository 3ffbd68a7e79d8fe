import { createRoomState, reduceRoom } from "@shadowdrop/protocol";
import { expect, it } from "vitest";
import { roundCaption, verdictOf } from "./wording";

const players = ["Ada", "Bo"].map((name) => ({ id: name, name }));
const started = { type: "roundStarted", id: "r", seed: 1, players };
const round = (winner, reason = "topOut") => [started, { type: "roundEnded", result: { winner, reason } }];
const matchEnded = (winner, reason) => ({ type: "matchEnded", result: { winner, reason } });
const timeCalled = { type: "timeCalled" };

function roomAfter(settings, ...events) {
  const seating = players.flatMap((guest, seat) => [
    { type: "arrived", guest, botLevel: null },
    { type: "seated", seat, member: guest.id },
  ]);
  const empty = createRoomState("ABC234", 0, settings);
  return [...seating, ...events].reduce((room, event) => reduceRoom(room, { ...event, at: 0 }), empty);
}

function read(room, me) {
  const { headline, details } = verdictOf(room, me);
  return [headline, ...details].join(" | ").replace(/[\u2068\u2069]/g, "");
}

it("words a result for the winner, the loser and a spectator", () => {
  const room = roomAfter({}, ...round(1, "forfeit"));
  expect(read(room, "Bo")).toBe("You won | Ada forfeited for lateness.");
  expect(read(room, "Ada")).toBe("You lost | You forfeited for lateness.");
  expect(read(room, "Cy")).toBe("Bo won | Ada forfeited for lateness.");
  expect(read(roomAfter({}, ...round(null)), "Ada")).toBe("Draw | Both players topped out.");
  expect(verdictOf(roomAfter({}, started), "Ada")).toBeNull();
});

it("tells the loser of a match that they make way for the queue", () => {
  const room = roomAfter({ winnerStays: true }, { type: "queued", member: "Cy" }, ...round(1), matchEnded(1, "goal"));
  expect(read(room, "Ada")).toBe(
    "You lost | You topped out. | Bo took the match 1–0. | You will now make way for the next player.",
  );
});

it("says that a level timed match needs one more round", () => {
  const room = roomAfter({ timed: true }, ...round(0), timeCalled, ...round(1));
  expect(read(room, "Bo")).toContain("Time is up and the score is level");
});

it.each([
  ["Round 1", {}, []],
  ["Round 1", {}, round(0)],
  ["Round 2", {}, [...round(0), timeCalled, started]],
  ["Round 1 · first to 3", { firstTo: 3 }, [started]],
  ["Round 2 · match point", { firstTo: 2 }, [...round(0), started]],
  ["Round 1 · match over", { firstTo: 1 }, [...round(0), matchEnded(0, "goal")]],
  ["Round 1 · time is up", { timed: true }, [started, timeCalled]],
])("captions the score with %s", (caption, settings, events) => {
  expect(roundCaption(roomAfter(settings, ...events))).toBe(caption);
});
