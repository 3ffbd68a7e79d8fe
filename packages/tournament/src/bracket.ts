import { type BracketFormat, layOut, type MatchLayout, type MatchSource } from "./layout";
import { checkCount, checkPlayers, MAX_PLAYERS, quote } from "./players";

/** The winner of each match so far, by the match's id. */
export type BracketWinners = Readonly<Record<string, string>>;

/** A match of a bracket, as far as the results so far decide it. */
export interface BracketMatch extends MatchLayout {
  /**
   * `waiting` for a player, `ready` to play, or `decided`. A `bye` passes its one player on as soon as that is known.
   * The final's replay is `unneeded` once the unbeaten player has won the final.
   */
  readonly state: "waiting" | "ready" | "decided" | "bye" | "unneeded";
  /** In the order of `sources`. Null where not yet known, and for the empty seat of a bye. */
  readonly players: readonly [string | null, string | null];
  readonly winner: string | null;
  readonly loser: string | null;
}

/** Where a player finished in a bracket. */
export interface Placing {
  readonly player: string;
  /** Null while still in. Those put out in the same column share a rank, and the next rank skips. */
  readonly rank: number | null;
}

/** A knockout or double knockout, as plain JSON. Store its `format`, `players` and `winners`, and derive the rest. */
export interface Bracket {
  readonly format: BracketFormat;
  /** The top seed first. */
  readonly players: readonly string[];
  /** Those of the given winners that count. */
  readonly winners: BracketWinners;
  /** By side, column and row, so each comes after those that feed it. */
  readonly matches: readonly BracketMatch[];
  /** How many stages it takes, with the final's replay unless that is `unneeded`. */
  readonly stages: number;
  readonly champion: string | null;
  /** Everyone: those still in, then by rank, and equals by seed. */
  readonly placings: readonly Placing[];
}

function checkWinners(winners: BracketWinners, layout: readonly MatchLayout[]): void {
  if (typeof winners !== "object" || winners === null || Symbol.iterator in winners) {
    throw new TypeError("winners must be a plain object, with a player for each match's id");
  }
  const ids = new Set(layout.map(({ id }) => id));
  for (const [id, winner] of Object.entries(winners)) {
    if (!ids.has(id)) throw new RangeError(`This bracket has no match ${quote(id)}`);
    if (typeof winner !== "string") throw new TypeError(`The winner of ${id} must be a player, not ${quote(winner)}`);
  }
}

function resolve(match: MatchLayout, a: string | null, b: string | null, recorded?: string): BracketMatch {
  const open = { ...match, players: [a, b] as const, winner: null, loser: null };
  if (match.stage === null) return { ...open, state: "bye", winner: a ?? b };
  if (a === null || b === null) return { ...open, state: "waiting" };
  if (recorded !== a && recorded !== b) return { ...open, state: "ready" };
  return { ...open, state: "decided", winner: recorded, loser: recorded === a ? b : a };
}

function resolveAll(
  layout: readonly MatchLayout[],
  players: readonly string[],
  winners: BracketWinners,
): BracketMatch[] {
  const matches = new Map<string, BracketMatch>();
  const playerFrom = (source: MatchSource | null): string | null | undefined => {
    if (source === null) return null;
    if ("seed" in source) return players[source.seed - 1];
    return "winnerOf" in source ? matches.get(source.winnerOf)?.winner : matches.get(source.loserOf)?.loser;
  };
  for (const match of layout) {
    const [a = null, b = null] = match.sources.map(playerFrom);
    const final = matches.get("F");
    const unneeded = final?.state === "decided" && final.winner === final.players[0];
    matches.set(
      match.id,
      unneeded ? { ...resolve(match, null, null), state: "unneeded" } : resolve(match, a, b, winners[match.id]),
    );
  }
  return [...matches.values()];
}

/** `played` has no byes, and ends with the match that decides the title. */
function placingsOf(format: BracketFormat, players: readonly string[], played: readonly BracketMatch[]): Placing[] {
  const last = played.at(-1);
  const lastChances = played.filter((match) => format === "knockout" || match.side === "losers" || match === last);
  const ranks = new Map<string | null | undefined, number>([[last?.winner, 1]]);
  // Each of these puts one player out, so a column's losers rank below the champion and the losers of later columns.
  let rank = 0;
  for (const [later, match] of lastChances.reverse().entries()) {
    const next = lastChances[later - 1];
    if (next?.side !== match.side || next.column !== match.column) rank = later + 2;
    ranks.set(match.loser, rank);
  }
  return players
    .map((player) => ({ player, rank: ranks.get(player) ?? null }))
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}

/**
 * The bracket of `players`, top seed first, after the given results. A winner counts only if both players of that match
 * are known and it is one of them. To change a result, use `withWinner`, which also drops those that rested on it.
 */
export function bracket(format: BracketFormat, players: readonly string[], winners: BracketWinners = {}): Bracket {
  if (format !== "knockout" && format !== "doubleKnockout") {
    throw new RangeError(`A bracket's format must be "knockout" or "doubleKnockout", not ${quote(format)}`);
  }
  checkPlayers(players);
  checkCount("A bracket", players.length, 2, MAX_PLAYERS);
  const layout = layOut(format, players.length);
  checkWinners(winners, layout);

  const matches = resolveAll(layout, players, winners);
  const played = matches.filter(({ state }) => state !== "bye" && state !== "unneeded");
  const last = played.at(-1);
  return {
    format,
    players: [...players],
    winners: Object.fromEntries(played.flatMap(({ id, winner }) => (winner === null ? [] : [[id, winner]]))),
    matches,
    stages: last?.stage ?? 0,
    champion: last?.winner ?? null,
    placings: placingsOf(format, players, played),
  };
}
