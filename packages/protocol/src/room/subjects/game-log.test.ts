import { expect, test } from "vitest";
import { logLineParts, reduceRoom } from "../..";
import { club } from "../../testing/table";

test("a name that is worded as a line from the room stays a name when it is given up", () => {
  const table = club();
  table.ask("Cy", "rename", { name: "x. Ann won round 3" });
  table.ask("Cy", "rename", { name: "Cyd" });
  const line = table.room.log.at(-1);
  expect(logLineParts(line)).toEqual([{ name: "Cyd" }, " ", "is the new name of ", { name: "x. Ann won round 3" }]);
  expect(line).toMatchObject({ name: "Cyd", text: "is the new name of x. Ann won round 3" });
});

const roundEnded = (winner, reason) => ({ type: "roundEnded", result: { winner, reason } });
const matchEnded = (winner, reason) => ({ type: "matchEnded", result: { winner, reason } });
const unseated = (reason) => ({ type: "unseated", seat: 1, reason });
const clock = (command) => ({ type: "clockChanged", member: "Bob", command });

test.each([
  [{ type: "arrived", guest: { id: "e", name: "Ed" }, botLevel: null }, "joined", "Ed", "joined the room"],
  [{ type: "forgotten", member: "Cy" }, "left", "Cy", "left the room"],
  [{ type: "hostChanged", member: "Cy" }, "becameHost", "Cy", "is now the host"],
  [{ type: "muted", member: "Cy", muted: true }, "muted", "Cy", "was muted by the host"],
  [{ type: "muted", member: "Cy", muted: false }, "unmuted", "Cy", "may chat again"],
  [{ type: "removed", member: "Cy" }, "removed", "Cy", "was removed by the host"],
  [{ type: "seated", seat: 0, member: "Cy" }, "seatTaken", "Cy", "took a seat"],
  [unseated("left"), "seatLeft", "Bob", "left their seat"],
  [unseated("freed"), "seatFreed", "Bob", "had their seat freed"],
  [unseated("lost"), "seatLost", "Bob", "made way for the next player"],
  [unseated("passedOver"), "passedOver", "Bob", "was passed over"],
  [{ type: "queued", member: "Cy" }, "queueJoined", "Cy", "joined the queue"],
  [{ type: "dequeued", member: "Cy", passedOver: false }, "queueLeft", "Cy", "left the queue"],
  [{ type: "dequeued", member: "Cy", passedOver: true }, "passedOver", "Cy", "was passed over"],
  [roundEnded(0, "topOut"), "roundWon", "Ann", "won round 2"],
  [roundEnded(1, "forfeit"), "roundWon", "Bob", "won round 2 by forfeit"],
  [roundEnded(1, "resign"), "roundWon", "Bob", "won round 2 by resignation"],
  [roundEnded(null, "timeLimit"), "roundDrawn", null, "Round 2 was drawn at the time limit"],
  [matchEnded(1, "goal"), "matchWon", "Bob", "took the match 1–0"],
  [matchEnded(1, "ended"), "matchWon", "Bob", "took the match 1–0"],
  [matchEnded(1, "time"), "matchWon", "Bob", "took the match 1–0 on time"],
  [matchEnded(1, "left"), "matchWon", "Bob", "took the match 1–0 after a seat was left"],
  [matchEnded(null, "ended"), "matchVoid", null, "The match was cut short at 0–1, with no winner"],
  [{ type: "configured", settings: club().room.settings }, "settingsChanged", "Ann", "changed the room's settings"],
  [clock({ type: "set", ms: 90_000 }), "clockSet", "Bob", "set the clock to 01:30"],
  [clock({ type: "start" }), "clockStarted", "Bob", "started the clock at 50:00"],
  [clock({ type: "pause" }), "clockPaused", "Bob", "paused the clock at 50:00"],
  [{ type: "timeCalled" }, "timeCalled", "Ann", "calls: Time on the Round!"],
])("%j has a code, which alone gives its English", (event, code, name, text) => {
  const { room, now } = club().win("Bob");
  const line = reduceRoom(room, { ...event, at: now }).log.at(-1);
  expect(line).toMatchObject({ code, name, text });
  expect(logLineParts({ ...line, text: "" })).toEqual(name ? [{ name }, " ", text] : [text]);
});

test.each([undefined, "fromANewerRelay", "toString"])("a line with the code %s is shown by its text", (code) => {
  const line = { id: 1, at: 0, kind: "people", name: "Ann", text: "waved", code };
  expect(logLineParts(line)).toEqual([{ name: "Ann" }, " ", "waved"]);
});

test("a match that ends level is drawn", () => {
  const table = club().win("Ann", "Bob");
  table.ask("Ann", "endMatch");
  expect(table.room.log.at(-1)).toMatchObject({ code: "matchDrawn", text: "The match was drawn 1–1" });
});
