import type { LocalGame } from "../../game/local/local-game";
import { versioned } from "../../game/storage/versioned";
import { printDuration } from "../../game/summary/figures";

interface Mode {
  readonly name: string;
  readonly pitch: string;
  readonly goalLines?: number;
  /** What a finished game is judged by, or null if it does not count. */
  markOf(game: LocalGame): number | null;
  beats(mark: number, best: number): boolean;
  print(mark: number): string;
}

export type ModeId = "marathon" | "sprint";

export const MODES: Readonly<Record<ModeId, Mode>> = {
  marathon: {
    name: "Marathon",
    pitch: "Faster every ten lines. Play for score.",
    markOf: (game) => game.board.score,
    beats: (mark, best) => mark > best,
    print: (mark) => mark.toLocaleString("en"),
  },
  sprint: {
    name: "40-line sprint",
    pitch: "Clear forty lines against the clock.",
    goalLines: 40,
    markOf: (game) => (game.reachedGoal ? game.board.timeMs : null),
    beats: (mark, best) => mark < best,
    print: (mark) => printDuration(mark, 2),
  },
};

export const MODE_IDS = Object.keys(MODES) as ModeId[];

export type Bests = Readonly<Partial<Record<ModeId, number>>>;

const stored = versioned("bests", []);

export function loadBests(): Bests {
  const marks = Object.entries(stored.read());
  return Object.fromEntries(marks.filter(([, mark]) => typeof mark === "number" && mark > 0));
}

/** The bests with this game's mark in them, remembered, if it is a new one. Otherwise null. */
export function recordBest(bests: Bests, game: LocalGame): Bests | null {
  const id = game.setup.mode as ModeId;
  const mark = MODES[id].markOf(game);
  // Another tab may have set a best since this one loaded.
  const known = { ...bests, ...loadBests() };
  const best = known[id];
  if (!mark || (best !== undefined && !MODES[id].beats(mark, best))) return null;
  const improved = { ...known, [id]: mark };
  stored.write(improved);
  return improved;
}

/** Whether a game that is still going would be a new best if it ended now. The first of a mode has none to beat. */
export function isBeatingBest(bests: Bests, game: LocalGame): boolean {
  const id = game.setup.mode as ModeId;
  const [mark, best] = [MODES[id].markOf(game), bests[id]];
  return mark !== null && best !== undefined && MODES[id].beats(mark, best);
}
