import assert from "node:assert/strict";
import { test } from "node:test";
import { actionKind, otherSeat } from "@shadowdrop/engine";
import { arbitraryRound } from "@shadowdrop/engine/testing";
import fc from "fast-check";
import { danger } from "./meter.js";

const seeded = { seed: 1 };

test("the meter rises by just the rows that the opponent sends", () => {
  const property = fc.property(arbitraryRound(), ({ steps }) => {
    for (const { seat, before, after, sent } of steps) {
      const rise = danger(after, otherSeat(seat)) - danger(before, otherSeat(seat));
      assert.equal(rise, sent.flatMap((attack) => attack.rows).length);
    }
  });
  fc.assert(property, seeded);
});

// This claim is false, to show what a failure looks like. `fc.assert` would throw the same report.
test("a false claim, that only a hard drop lowers the meter, fails with a round of a few lines", (t) => {
  const property = fc.property(arbitraryRound(), ({ steps }) =>
    steps.every(
      ({ seat, action, before, after }) =>
        actionKind(action) === "hardDrop" || danger(after, seat) >= danger(before, seat),
    ),
  );
  const outcome = fc.check(property, seeded);
  assert.ok(outcome.failed);
  const [round] = outcome.counterexample;
  assert.ok(round.steps.length <= 5);
  t.diagnostic(fc.stringify(round));
});
