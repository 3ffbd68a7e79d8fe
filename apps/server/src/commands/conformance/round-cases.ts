import { ARRIVAL_RULES, ATTACK_RULES, mulberry32, OVERFLOW_RULES, rulesOf, SEATS } from "@shadowdrop/engine";
import { arbitraryRound } from "@shadowdrop/engine/testing";
import { encodeText } from "@shadowdrop/replay";
import fc from "fast-check";
import { type Case, NAMES } from "./case";

const ALL_RULES = OVERFLOW_RULES.flatMap((overflow) =>
  ARRIVAL_RULES.flatMap((arrival) => ATTACK_RULES.map((attack) => ({ overflow, arrival, attack }))),
);

/** Whole rounds, which mix the rules as no written case does. A larger count begins with the rounds of a smaller. */
export function* roundCases(seed: number, count: number): Generator<Case> {
  const random = mulberry32(seed);
  for (let index = 0; index < count; index++) {
    const rules = ALL_RULES[index % ALL_RULES.length] as (typeof ALL_RULES)[number];
    const rounds = arbitraryRound({ rules, maxTurns: 400, finished: true });
    for (const { setup, actions, result } of fc.sample(rounds, { seed: random(), numRuns: 1, unbiased: true })) {
      const players = SEATS.map((seat) => ({ name: NAMES[seat], start: setup.starts?.[seat], actions: actions[seat] }));
      const text = encodeText({ seed: setup.seed, rules: rulesOf(rules), players, result });
      yield { name: `round ${Object.values(rules).join(" ")}`, text };
    }
  }
}
