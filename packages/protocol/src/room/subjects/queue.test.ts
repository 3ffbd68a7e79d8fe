import { expect, test } from "vitest";
import { LIMITS } from "../../limits";
import { club } from "../../testing/table";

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
