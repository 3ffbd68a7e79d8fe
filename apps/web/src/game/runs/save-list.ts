import { type Fields, fieldsOf } from "../storage/storage";

/** A tab that is still open puts its game back, so only games left behind can fall off the end. */
const MOST_SAVES = 8;

/** The latest save lies at the top, where a page of 0.1.0 looks for the only one. */
export function unpackSaves({ others, ...latest }: Fields): Fields[] {
  return [latest, ...(Array.isArray(others) ? others.map(fieldsOf) : [])].filter((save) => "seed" in save);
}

export function packSaves([latest, ...others]: readonly Fields[]): Fields | null {
  if (!latest) return null;
  return others.length > 0 ? { ...latest, others } : latest;
}

/** Tells saves apart, even of one game: two tabs never make their last move in the same millisecond. */
export function stampOf({ seed, actions }: Fields): string {
  return [seed, ...(Array.isArray(actions) ? [actions.length, actions.at(-1)] : [])].join();
}

/**
 * Puts `next` first in place of the save stamped `own`, which is the one that this tab last read or wrote. No other is
 * touched, so two tabs that both play on from one save each keep their own.
 */
export function replaceSave(saves: readonly Fields[], own: string, next: Fields | null): readonly Fields[] {
  const others = saves.filter((save) => stampOf(save) !== own);
  if (!next) return others;
  const isStale =
    stampOf(next) === own && others.length === saves.length && saves.some(({ seed }) => seed === next.seed);
  // Another tab has played on from here, and this one has nothing to add.
  return isStale ? saves : [next, ...others].slice(0, MOST_SAVES);
}
