import { advanceBot, createBot, playBotRound } from "@shadowdrop/bot";
import { createRound, DEFAULT_RULES } from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import { LocalGame, type LocalSetup } from "../local/local-game";

/** Seed 1 deals J Z I O T S L. Local time and round time are the same. */
export function runningGame(setup: Partial<LocalSetup> = {}): LocalGame {
  const game = new LocalGame({ seed: 1, mode: "marathon", ...setup });
  game.resume(0);
  return game;
}

/** A saved sprint in which one hard drop clears the fortieth line. */
export function nearlyFinishedSprint() {
  const bot = createBot({ level: 4, seed: 1, piecesPerSecond: 5 });
  let round = createRound({ seed: 1 });
  const actions: number[] = [];
  for (let timeMs = 0; round.boards[0].lines < 40; timeMs += 8) {
    if (!round.boards[0].piece) throw new Error("The bot topped out");
    const progress = advanceBot(bot, round, 0, timeMs);
    round = progress.round;
    actions.push(...progress.actions);
  }
  return { version: 1, seed: 1, mode: "sprint", actions: actions.slice(0, -1), elapsedMs: round.boards[0].timeMs };
}

export function botReplay(): Replay {
  const { actions, result } = playBotRound({ seed: 7, levels: [3, 3], limitMs: 30_000 });
  const players = [
    { name: "Fox", actions: actions[0], latenessMs: 0 },
    { name: "<b>Heron</b>", actions: actions[1], latenessMs: 1200 },
  ];
  return { seed: 7, rules: DEFAULT_RULES, players, result };
}
