import { type Board, greyRowsOf } from "@shadowdrop/engine";
import {
  addsProgress,
  isRunFinished,
  type Progress,
  type RunMode,
  runStart,
  type SoloMode,
  SPRINT_LINES,
} from "@shadowdrop/protocol";
import type { ComponentChild } from "preact";
import { numeral, rich, t } from "../../ui/words";
import { LocalGame, type LocalSetup } from "../local/local-game";
import { printDuration } from "../summary/figures";

interface Mode {
  name(): string;
  pitch(): string;
  /** The personal best that it counts for. */
  readonly best: SoloMode;
  /** What is still to be cleared. A mode without it has no goal, and is played for score. */
  readonly left?: { print(left: number, figure: ComponentChild): ComponentChild; count(board: Board): number };
}

const DIG: Mode = {
  name: () => t("mode|Dig"),
  pitch: () => t("Dig out ten grey rows, and fast."),
  best: "dig",
  left: {
    print: (rows, figure) => rich("{figure} {rows, plural, one {grey row} other {grey rows}} left", { rows, figure }),
    count: greyRowsOf,
  },
};

export const MODES: Readonly<Record<RunMode, Mode>> = {
  marathon: { name: () => t("Marathon"), pitch: () => t("Faster every ten lines. Play for score."), best: "marathon" },
  sprint: {
    name: () => t("40-line sprint"),
    pitch: () => t("Clear forty lines against the clock."),
    best: "sprint",
    left: {
      print: (lines, figure) => rich("{figure} {lines, plural, one {line} other {lines}} left", { lines, figure }),
      count: (board) => Math.max(0, SPRINT_LINES - board.lines),
    },
  },
  dig: DIG,
  daily: { ...DIG, name: () => t("Daily Dig") },
};

export function runSetup(mode: RunMode, seed: number): LocalSetup {
  const start = runStart(mode, seed);
  const goal = MODES[mode].left && ((board: Board): boolean => isRunFinished(mode, board));
  return { seed, mode, goal, start: start.rows && start };
}

export function soloGame(mode: RunMode, seed: number): LocalGame {
  return new LocalGame(runSetup(mode, seed));
}

/** Of a game that `soloGame` made. */
export function modeOf(game: LocalGame): RunMode {
  return game.setup.mode as RunMode;
}

/** What a game is judged by, or null while it does not count. */
export function markOf(game: LocalGame): number | null {
  if (!game.setup.goal) return game.board.score;
  return game.reachedGoal ? game.board.timeMs : null;
}

export function printMark(mode: RunMode, mark: number): string {
  return MODES[mode].left ? printDuration(mark, 2) : numeral(mark);
}

/** How far apart two marks are. Times that print alike can still differ, so a narrow gap gets a third decimal. */
export function printGap(mode: RunMode, first: number, second: number): string {
  const gap = Math.abs(first - second);
  return MODES[mode].left
    ? t("{seconds} s", { seconds: numeral(gap / 1000, gap < 10 ? 3 : 2) })
    : t("{points, plural, one {# point} other {# points}}", { points: gap });
}

export type Bests = Progress["bests"];

/** Whether a game that is still going would be a new best if it ended now. The first of a mode has none to beat. */
export function isBeatingBest(bests: Bests, game: LocalGame): boolean {
  const { best } = MODES[modeOf(game)];
  const mark = markOf(game);
  return mark !== null && bests[best] !== undefined && addsProgress({ bests }, { bests: { [best]: mark } });
}
