import {
  type ActionKind,
  type Board,
  boardAt,
  createRound,
  packAction,
  playBoard,
  type RoundSetup,
} from "@shadowdrop/engine";
import { type Bot, createBot } from "../../bot";
import { placementsOf } from "../../placement";
import { advanceBot, playOut } from "../../round";
import type { ReviewedReplay } from "../review";

/** Empty cells with a cell above them, counted without the review's help. */
export function coveredCells({ rows }: Board): number {
  let covered = 0;
  for (let x = 0; x < 10; x++) {
    const column = rows.map((row) => (row >> x) & 1);
    covered += column.slice(0, column.lastIndexOf(1) + 1).filter((cell) => cell === 0).length;
  }
  return covered;
}

/** Level 5, except that it puts the pieces with these numbers wherever they cover the most cells. */
export function blunderer(seed: number, pieceNumbers: readonly number[]): Bot {
  const bot = createBot({ level: 5, seed });
  return {
    inputsAt(latest, opponent, timeMs) {
      const board = boardAt(latest, timeMs);
      if (!board.piece || !pieceNumbers.includes(board.pieces + 1)) return bot.inputsAt(latest, opponent, timeMs);
      if (timeMs < board.piece.spawnedAt + 400) return [];
      const ways = placementsOf(board).map(({ inputs }) => {
        const actions = inputs.map((kind, i) => packAction(timeMs + 1 + i, kind));
        const after = playBoard({ ...board, waiting: [] }, actions).board;
        return { inputs, covered: coveredCells(after) };
      });
      return [...ways.sort((a, b) => b.covered - a.covered)[0].inputs];
    },
  };
}

export function roundBetween(bots: readonly [Bot, Bot], setup: RoundSetup, limitMs: number) {
  const { actions, round, result } = playOut(bots, createRound(setup), limitMs);
  const players = actions.map((list, seat) => ({ actions: list, start: setup.starts?.[seat] }));
  return { replay: { seed: setup.seed, rules: setup.rules, players }, boards: round.boards, result };
}

export function soloGame(bot: Bot, seed: number, pieces: number): ReviewedReplay {
  const alone: Bot = { inputsAt: (board, _emptySeat, timeMs) => bot.inputsAt(board, null, timeMs) };
  let round = createRound({ seed });
  const actions: number[] = [];
  for (let timeMs = 0; round.boards[0].piece && round.boards[0].pieces < pieces; timeMs += 8) {
    const progress = advanceBot(alone, round, 0, timeMs);
    round = progress.round;
    actions.push(...progress.actions);
  }
  return { seed, players: [{ actions }] };
}

/** Actions from words such as `left 167 left hardDrop`. A number is the time to the next one, which is otherwise 150 ms. */
export function script(words: string): number[] {
  let timeMs = 0;
  let gapMs = 150;
  return words.split(" ").flatMap((word) => {
    if (/^\d+$/.test(word)) {
      gapMs = Number(word);
      return [];
    }
    timeMs += gapMs;
    gapMs = 150;
    return packAction(timeMs, word as ActionKind);
  });
}
