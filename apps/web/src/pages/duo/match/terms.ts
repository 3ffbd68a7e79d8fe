import { ARRIVAL_RULES, ATTACK_RULES, OVERFLOW_RULES, type Pair, type Rules } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { fieldsOf } from "../../../game/storage/storage";

/** What a match is played under. Each means what it does in a room. */
export interface Terms extends Required<Rules> {
  /** Null for a match that goes on until it is ended. */
  readonly firstTo: number | null;
  readonly handicap: Pair<number>;
}

export const DEFAULT_TERMS: Terms = {
  firstTo: 2,
  handicap: [0, 0],
  attack: "plain",
  arrival: "instant",
  overflow: "keep",
};

function countIn(value: unknown, most: number): number | undefined {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most ? value : undefined;
}

/** Each damaged or missing value falls back to its default by itself. */
export function parseTerms(stored: unknown): Terms {
  const { firstTo, handicap, attack, arrival, overflow } = fieldsOf(stored);
  const rowsOf = (seat: number): number => countIn(fieldsOf(handicap)[seat], LIMITS.handicapRows) ?? 0;
  return {
    firstTo: firstTo === null ? null : (countIn(firstTo, LIMITS.firstTo) ?? DEFAULT_TERMS.firstTo),
    handicap: [rowsOf(0), rowsOf(1)],
    attack: ATTACK_RULES.find((rule) => rule === attack) ?? DEFAULT_TERMS.attack,
    arrival: ARRIVAL_RULES.find((rule) => rule === arrival) ?? DEFAULT_TERMS.arrival,
    overflow: OVERFLOW_RULES.find((rule) => rule === overflow) ?? DEFAULT_TERMS.overflow,
  };
}
