import { handicapStart, type Pair, rulesOf, SEATS, type Seat } from "@shadowdrop/engine";
import { decodeReplay, encodeText, verifyReplay } from "@shadowdrop/replay";
import type { Fields } from "../../../game/storage/storage";
import { DuoGame } from "./duo-game";
import { parseTerms, type Terms } from "./terms";

export interface Match {
  readonly terms: Terms;
  /** The last is the one on the screen. */
  readonly rounds: readonly DuoGame[];
}

export function withNewRound({ terms, rounds }: Match, seed: number, names: Pair<string>): Match {
  const starts = [handicapStart(seed, terms.handicap[0]), handicapStart(seed, terms.handicap[1])] as const;
  return { terms, rounds: [...rounds, new DuoGame({ seed, rules: rulesOf(terms), starts, names })] };
}

export function winsOf({ rounds }: Match, seat: Seat): number {
  return rounds.filter(({ result }) => result?.winner === seat).length;
}

export function winnerOf(match: Match): Seat | null {
  return SEATS.find((seat) => winsOf(match, seat) === match.terms.firstTo) ?? null;
}

/** A match is stored as its replays, so reading one back checks every action. */
export function packMatch({ terms, rounds }: Match, date: Date): Fields {
  return { terms, rounds: rounds.map((round) => encodeText(round.replay(date))) };
}

function unpackRound(text: unknown): DuoGame | null {
  const decoded = decodeReplay(new TextEncoder().encode(String(text)));
  if (!decoded.ok) return null;
  const verified = verifyReplay(decoded.replay);
  return verified.ok ? DuoGame.from(decoded.replay, verified) : null;
}

/** Null if there is none, or any round of it is damaged, which would falsify the score. */
export function unpackMatch({ terms, rounds: texts }: Fields): Match | null {
  const rounds = Array.isArray(texts) ? texts.map(unpackRound) : [];
  return rounds.length > 0 && rounds.every((round) => round !== null) ? { terms: parseTerms(terms), rounds } : null;
}
