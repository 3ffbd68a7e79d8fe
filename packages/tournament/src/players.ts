/** The most players in a Swiss stage or a bracket. */
export const MAX_PLAYERS = 512;

/** Two players, or one and null for a bye. */
export type Pair = readonly [string, string | null];

/** A value as an error message quotes it. */
export function quote(value: unknown): string {
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function checkPlayers(players: readonly string[]): void {
  if (!Array.isArray(players)) throw new TypeError(`players must be an array, not ${quote(players)}`);
  const seen = new Set<string>();
  for (const player of players) {
    if (typeof player !== "string") throw new TypeError(`A player must be a string, not ${quote(player)}`);
    if (seen.has(player)) throw new RangeError(`${quote(player)} is listed twice among the players`);
    seen.add(player);
  }
}

export function checkCount(subject: string, count: number, least: number, most: number): void {
  if (!Number.isInteger(count) || count < least || count > most) {
    throw new RangeError(`${subject} takes ${least} to ${most} players, not ${quote(count)}`);
  }
}

/** `path` says where in the caller's arguments the pair is. */
export function checkPair(path: string, pair: Pair): void {
  const [first, second] = Array.isArray(pair) && pair.length === 2 ? pair : [];
  if (typeof first !== "string" || (typeof second !== "string" && second !== null)) {
    throw new TypeError(`${path} must be two players, or a player and null, not ${quote(pair)}`);
  }
  if (first === second) throw new RangeError(`${path} names ${quote(first)} twice`);
}
