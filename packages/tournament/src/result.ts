import { checkPair, type Pair, quote } from "./players";

/** One match. A bye, or a match that the other did not come to, is won with a full score to nil. */
export interface MatchResult {
  readonly players: Pair;
  /** Rounds won by each. */
  readonly score: readonly [number, number];
  /** Rounds drawn. */
  readonly draws: number;
  /** An index into `players`, null for a drawn match, or "neither" if neither came. It alone decides the points. */
  readonly winner: 0 | 1 | null | "neither";
}

const WINNERS: readonly unknown[] = [0, 1, null, "neither"];

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

function checkResult(path: string, result: MatchResult): void {
  if (typeof result !== "object" || result === null) {
    throw new TypeError(`${path} must be an object, not ${quote(result)}`);
  }
  const { players, score, draws, winner } = result;
  checkPair(`${path}.players`, players);
  if (!Array.isArray(score) || score.length !== 2 || !isCount(score[0]) || !isCount(score[1])) {
    throw new RangeError(`${path}.score must be two whole numbers, 0 or more, not ${quote(score)}`);
  }
  if (!isCount(draws)) throw new RangeError(`${path}.draws must be a whole number, 0 or more, not ${quote(draws)}`);
  if (!WINNERS.includes(winner)) {
    throw new RangeError(`${path}.winner must be 0, 1, null or "neither", not ${quote(winner)}`);
  }
  if (players[1] === null && winner !== 0) {
    throw new RangeError(`${path} is a bye, so its winner must be 0, not ${quote(winner)}`);
  }
}

export function checkResults(results: readonly MatchResult[]): void {
  if (!Array.isArray(results)) throw new TypeError(`results must be an array, not ${quote(results)}`);
  for (const [index, result] of results.entries()) checkResult(`results[${index}]`, result);
}
