import { expect, test } from "vitest";
import { createRound, otherSeat, playRound, printRow, printStack, SEATS, withSeat } from "./index";
import { script } from "./testing/script";

const TWO_SINGLES = { queue: "II", rows: ["LLL....JJJ", "SSS....ZZZ"] };
const pictures = (attacks) => attacks.map(({ rows }) => rows.map(printRow));

function afterTwoAttacks(seat, rules) {
  const round = createRound({ seed: 1, rules, starts: withSeat([{}, {}], seat, TWO_SINGLES) });
  return playRound(round, seat, script("hardDrop*2")).round;
}

test("both seats begin alike, with nothing on its way", () => {
  const { boards, incoming } = createRound({ seed: 1 });
  expect(SEATS.map((seat) => [boards[seat].piece?.kind, incoming[seat]])).toEqual([
    ["J", []],
    ["J", []],
  ]);
});

test.each([0, 1])("the attacks of seat %i wait for the other, who takes the oldest first", (seat) => {
  const other = otherSeat(seat);
  const round = afterTwoAttacks(seat);
  expect(pictures(round.incoming[other])).toEqual([["SSS....ZZZ"], ["LLL....JJJ"]]);
  expect([round.incoming[seat], round.boards[other].rows]).toEqual([[], []]);

  const later = playRound(round, other, script("receive")).round;
  expect(printStack(later.boards[other])).toEqual(["SSS....ZZZ"]);
  expect(pictures(later.incoming[other])).toEqual([["LLL....JJJ"]]);
  expect(later.boards[seat]).toBe(round.boards[seat]);
});

test.each(["instant", "queued"])("play under %s arrival leaves the round before it as it was", (arrival) => {
  const round = afterTwoAttacks(0, { arrival });
  const copy = structuredClone(round);
  playRound(round, 1, script("receive*2 hold slideLeft hardDrop"));
  expect(round).toEqual(copy);
});

test("a list can be taken up where it stopped", () => {
  const actions = script("left receive hardDrop");
  const stopped = playRound(createRound({ seed: 1, starts: [TWO_SINGLES, {}] }), 1, actions);
  expect([stopped.next, stopped.fault]).toEqual([1, "nothingToReceive"]);
  const attacked = playRound(stopped.round, 0, script("hardDrop")).round;
  const { round, next, fault } = playRound(attacked, 1, actions, stopped.next);
  expect([next, fault, round.boards[1].rowsReceived, round.boards[1].pieces]).toEqual([3, null, 1, 1]);
});
