import { addsProgress, type Progress, type SoloMode } from "@shadowdrop/protocol";
import type { LocalGame } from "../../game/local/local-game";
import { printDuration } from "../../game/summary/figures";

interface Mode {
  readonly name: string;
  readonly pitch: string;
  readonly goalLines?: number;
  /** What a finished game is judged by, or null if it does not count. */
  markOf(game: LocalGame): number | null;
  print(mark: number): string;
}

export type ModeId = SoloMode;

export const MODES: Readonly<Record<ModeId, Mode>> = {
  marathon: {
    name: "Marathon",
    pitch: "Faster every ten lines. Play for score.",
    markOf: (game) => game.board.score,
    print: (mark) => mark.toLocaleString("en"),
  },
  sprint: {
    name: "40-line sprint",
    pitch: "Clear forty lines against the clock.",
    goalLines: 40,
    markOf: (game) => (game.reachedGoal ? game.board.timeMs : null),
    print: (mark) => printDuration(mark, 2),
  },
};

export const MODE_IDS = Object.keys(MODES) as ModeId[];

export type Bests = Progress["bests"];

/** Whether a game that is still going would be a new best if it ended now. The first of a mode has none to beat. */
export function isBeatingBest(bests: Bests, game: LocalGame): boolean {
  const id = game.setup.mode as ModeId;
  const mark = MODES[id].markOf(game);
  return mark !== null && bests[id] !== undefined && addsProgress({ bests }, { bests: { [id]: mark } });
}
