import type { MatchResult, Pair } from "../index";

/** "p1" to "pN". */
export function field(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `p${index + 1}`);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Reads "a 2-1 b", "a 1-1-1 b" with a round drawn, "a bye", and "a neither b". */
export function results(...lines: string[]): MatchResult[] {
  return lines.map((line) => {
    const [a, text, b = null] = line.split(" ");
    if (text === "neither") return { players: [a, b], score: [0, 0], draws: 0, winner: "neither" };
    const [won, lost, draws = 0] = text === "bye" ? [2, 0] : text.split("-").map(Number);
    return { players: [a, b], score: [won, lost], draws, winner: won === lost ? null : won > lost ? 0 : 1 };
  });
}

/** A result by chance. `drawn` of all matches are draws, and a quarter as many have neither player come. */
export function play([a, b]: Pair, random: () => number, drawn = 0.2): MatchResult {
  const roll = random();
  const won = ["2-0", "2-1", "1-2", "0-2"][Math.floor(random() * 4)];
  const text = roll < drawn ? "1-1" : roll < drawn * 1.25 ? "neither" : won;
  return results(b === null ? `${a} bye` : `${a} ${text} ${b}`)[0];
}
