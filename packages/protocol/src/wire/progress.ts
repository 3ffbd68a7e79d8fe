import * as must from "@shadowdrop/checks";

/** The solo modes that have a personal best, and which of two marks is the better. */
export const SOLO_BESTS = { marathon: "higher", sprint: "lower", dig: "lower" } as const;

/** A key of `SOLO_BESTS`. */
export type SoloMode = keyof typeof SOLO_BESTS;

/** The bounds of a `Progress`. `games` is for each count. */
export const PROGRESS_LIMITS = { tallies: 64, levels: 5, games: 1_000_000, tallyId: /^[a-z0-9]{1,16}$/ } as const;

/** The games against bots that one device has finished, by level from 1. Its counts only ever rise. */
export interface Tally {
  readonly id: string;
  readonly won: readonly number[];
  readonly lost: readonly number[];
}

/** What a player has done with no relay, on their own word. A marathon's mark is a score, and the others' milliseconds. */
export interface Progress {
  readonly tallies: readonly Tally[];
  readonly bests: Readonly<Partial<Record<SoloMode, number>>>;
}

function higherOfEach(some: readonly number[], others: readonly number[] = []): number[] {
  return Array.from({ length: PROGRESS_LIMITS.levels }, (_, index) => Math.max(some[index] ?? 0, others[index] ?? 0));
}

function gamesIn({ won, lost }: Tally): number {
  return [...won, ...lost].reduce((sum, count) => sum + count, 0);
}

function mergeTallies(all: readonly Tally[]): Tally[] {
  const byId = new Map<string, Tally>();
  for (const { id, won, lost } of all) {
    must.beText("a tally's id", id);
    must.be(
      "a tally's counts",
      [...won, ...lost],
      (all) => all.every((count) => Number.isInteger(count) && count >= 0),
      "whole numbers, 0 or more",
    );
    const known = byId.get(id);
    byId.set(id, { id, won: higherOfEach(won, known?.won), lost: higherOfEach(lost, known?.lost) });
  }
  return [...byId.values()]
    .filter((tally) => gamesIn(tally) > 0)
    .sort((a, b) => gamesIn(b) - gamesIn(a) || (a.id < b.id ? -1 : 1))
    .slice(0, PROGRESS_LIMITS.tallies);
}

/**
 * All that any of the copies knows: each count at its highest, and each best at its best. Neither their order nor a
 * repeat changes the result, down to its JSON. Of too many tallies, those with the fewest games are left out.
 */
export function mergeProgress(...copies: readonly Partial<Progress>[]): Progress {
  const bests: Partial<Record<SoloMode, number>> = {};
  for (const mode of Object.keys(SOLO_BESTS) as SoloMode[]) {
    const marks = copies.flatMap((copy) => copy.bests?.[mode] ?? []);
    must.be("each of bests", marks, (all) => all.every(Number.isFinite), "a finite number");
    if (marks.length > 0) bests[mode] = SOLO_BESTS[mode] === "higher" ? Math.max(...marks) : Math.min(...marks);
  }
  return { tallies: mergeTallies(copies.flatMap((copy) => copy.tallies ?? [])), bests };
}

/** Whether merging `offered` into `held` would change it. */
export function addsProgress(held: Partial<Progress>, offered: Partial<Progress>): boolean {
  return JSON.stringify(mergeProgress(held, offered)) !== JSON.stringify(mergeProgress(held));
}
