import { expect, test } from "vitest";
import { createRound, playRound, resultOf, type Seat, type Start } from "./index";
import { script, times } from "./testing/script";

/** Its first hard drop clears a row, and its second tops out. */
const DOOMED: Start = { queue: "IO", rows: ["GGG....GGG", ...times(20, "GGGGGGGGG.")] };

function resultAfter(other: Start, ...turns: [Seat, string][]) {
  let round = createRound({ seed: 1, starts: [DOOMED, other] });
  for (const [seat, inputs] of turns) {
    const progress = playRound(round, seat, script(inputs, round.boards[seat].timeMs));
    expect(progress.fault).toBeNull();
    round = progress.round;
  }
  const result = resultOf(round);
  if (result) expect(result.reason).toBe("topOut");
  return result?.winner;
}

const FALLS_AT_200: [Seat, string] = [0, "hardDrop@100 hardDrop@200"];

test("nobody has won while both play", () => {
  expect(resultAfter({}, [0, "hardDrop"], [1, "tick@5000"])).toBeUndefined();
});

test("a win stands once the survivor's actions reach the top-out", () => {
  expect(resultAfter({}, FALLS_AT_200, [1, "tick@199"])).toBeUndefined();
  expect(resultAfter({}, FALLS_AT_200, [1, "tick@200"])).toBe(1);
});

test.each([
  [199, 0],
  [200, null],
  [201, 1],
])("against a top-out at 200 ms, one at %i makes the winner %s", (timeMs, winner) => {
  expect(resultAfter(DOOMED, FALLS_AT_200, [1, `hardDrop@100 hardDrop@${timeMs}`])).toBe(winner);
});

const lingering = (timeMs: number): [Seat, string] => [0, `hardDrop@100 left@500 right@900 hardDrop@${timeMs}`];

test("an attack made more than a second before the top-out must be taken", () => {
  expect(resultAfter({}, lingering(1100), [1, "tick@2000"])).toBe(1);
  expect(resultAfter({}, lingering(1101), [1, "tick@2000"])).toBeUndefined();
  expect(resultAfter({}, lingering(1101), [1, "receive@2000"])).toBe(1);
});

test("a survivor whom that attack tops out loses instead", () => {
  expect(resultAfter({ rows: times(40, "G.........") }, lingering(1101), [1, "receive@2000"])).toBe(0);
});
