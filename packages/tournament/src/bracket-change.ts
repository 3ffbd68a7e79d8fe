import { type Bracket, type BracketMatch, bracket } from "./bracket";
import { quote } from "./players";

/** What entering, changing or taking back one result does to a bracket. */
export interface BracketChange {
  readonly bracket: Bracket;
  /** The later matches that lose a player, as they were before. Their results are dropped. Byes are left out. */
  readonly unseated: readonly BracketMatch[];
}

function checkChange({ matches }: Bracket, id: string, winner: string | null): void {
  const match = matches.find((each) => each.id === id);
  if (!match) throw new RangeError(`This bracket has no match ${quote(id)}`);
  if (match.state !== "ready" && match.state !== "decided") {
    throw new RangeError(`${id} takes no result, because it does not have two players`);
  }
  if (winner !== null && !match.players.includes(winner)) throw new RangeError(`${quote(winner)} is not in ${id}`);
}

/**
 * The bracket with `winner` as the winner of match `id`, or with null, without that result. A later win is dropped even
 * if only its loser is unseated, because it was not a win over the player who takes that seat.
 */
export function withWinner(before: Bracket, id: string, winner: string | null): BracketChange {
  checkChange(before, id, winner);
  if ((before.winners[id] ?? null) === winner) return { bracket: before, unseated: [] };

  const changed = new Set([id]);
  const unseated: BracketMatch[] = [];
  for (const match of before.matches) {
    const losesPlayer = match.sources.some((source, seat) => {
      if (source === null || "seed" in source || match.players[seat] === null) return false;
      return changed.has("winnerOf" in source ? source.winnerOf : source.loserOf);
    });
    if (!losesPlayer) continue;
    changed.add(match.id);
    if (match.state !== "bye") unseated.push(match);
  }
  const winners = Object.fromEntries(Object.entries(before.winners).filter(([each]) => !changed.has(each)));
  if (winner !== null) winners[id] = winner;
  return { bracket: bracket(before.format, before.players, winners), unseated };
}
