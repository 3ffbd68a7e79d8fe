import * as must from "@shadowdrop/checks";
import {
  ARRIVAL_RULES,
  ATTACK_RULES,
  OVERFLOW_RULES,
  PIECE_KINDS,
  type RoundSetup,
  type Rules,
  rulesOf,
  type Start,
  setupFault,
  VISIBLE_HEIGHT,
  WELL_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import fc, { type Arbitrary } from "fast-check";
import { checkOptions } from "./options";

const T_SLOT = ["G..", "...", "G.G"];

/** Every combination of the rules, but for those that `fixed` names. Shrinks to the defaults. */
export function arbitraryRules(fixed: Partial<Rules> = {}): Arbitrary<Rules> {
  checkOptions("rules", fixed, ["overflow", "arrival", "attack"]);
  const fault = setupFault({ seed: 0, rules: fixed });
  if (fault) throw new RangeError(`Cannot generate rules: ${fault}`);
  const choice = <Value>(given: Value | undefined, all: readonly Value[]): Arbitrary<Value> =>
    given === undefined ? fc.noBias(fc.constantFrom(...all)) : fc.constant(given);
  return fc
    .record({
      overflow: choice(fixed.overflow, OVERFLOW_RULES),
      arrival: choice(fixed.arrival, ARRIVAL_RULES),
      attack: choice(fixed.attack, ATTACK_RULES),
    })
    .map(rulesOf);
}

/** Up to `maxHeight` rows for a `Start`: rubble with overhangs, a wall with a shaft that pieces can clear, or a T's slot. */
export function arbitraryStack(maxHeight: number = VISIBLE_HEIGHT): Arbitrary<string[]> {
  must.beWhole("maxHeight", maxHeight, 0, WELL_HEIGHT);
  const colour = fc.constantFrom("G", ...PIECE_KINDS);
  const rubbleRow = fc
    .tuple(fc.noBias(fc.nat(2 ** WELL_WIDTH - 2)), colour)
    .map(([mask, letter]) => mask.toString(2).padStart(WELL_WIDTH, "0").replaceAll("0", ".").replaceAll("1", letter));
  const shaft = fc
    .tuple(fc.nat(maxHeight), fc.nat(WELL_WIDTH - 1), fc.integer({ min: 1, max: 4 }), colour)
    .map(([height, x, width, letter]) => {
      const row = (letter.repeat(x) + ".".repeat(width)).padEnd(WELL_WIDTH, letter).slice(0, WELL_WIDTH);
      return Array.from({ length: height }, () => row);
    });
  const slot = fc
    .nat(WELL_WIDTH - 3)
    .map((x) => T_SLOT.map((row) => ("G".repeat(x) + row).padEnd(WELL_WIDTH, "G")).slice(Math.max(0, 3 - maxHeight)));
  const rubble = fc.array(rubbleRow, { maxLength: maxHeight, size: "max" });
  return fc.oneof({ arbitrary: rubble, weight: 2 }, { arbitrary: shaft, weight: 2 }, slot);
}

/** A position from which a piece can spawn: a stack, and sometimes a queue, a hold or a higher level. */
export function arbitraryStart(): Arbitrary<Start> {
  const kind = fc.constantFrom(...PIECE_KINDS);
  return fc.record(
    {
      rows: fc.oneof({ arbitrary: arbitraryStack(12), weight: 4 }, arbitraryStack()),
      queue: fc.string({ unit: kind, maxLength: 7 }),
      hold: kind,
      lines: fc.constantFrom(0, 8, 60, 120, 200),
    },
    { requiredKeys: ["rows"], noNullPrototype: true },
  );
}

export function arbitrarySetup(fixed: Partial<Rules>): Arbitrary<RoundSetup> {
  const start = fc.option(arbitraryStart(), { nil: undefined });
  return fc.record(
    { seed: fc.nat(0xffffffff), rules: arbitraryRules(fixed), starts: fc.tuple(start, start) },
    { noNullPrototype: true },
  );
}
