import { ROUND_LIMIT_MS, RULES_VERSION, setupFault } from "@shadowdrop/engine";
import { LocalGame } from "../../game/local/local-game";
import { fieldsOf, recall, remember } from "../../game/storage/storage";
import { MODE_IDS, MODES, type ModeId } from "./modes";

const KEY = "solo-game";
const SAVE_EVERY_MS = 3000;

export function soloGame(mode: ModeId, seed: number): LocalGame {
  return new LocalGame({ seed, mode, goalLines: MODES[mode].goalLines });
}

/** A game is its seed and its actions, so that is all there is to save. */
export function savedForm(game: LocalGame, nowMs: number): unknown {
  if (game.phase.getState() === "over") return null;
  const { seed, mode } = game.setup;
  return { version: RULES_VERSION, seed, mode, elapsedMs: game.elapsedMs(nowMs), actions: game.actions[0] };
}

/** A paused game, or null if what was stored is not one. */
export function parseSavedGame(stored: unknown): LocalGame | null {
  const { version, seed, mode, elapsedMs, actions } = fieldsOf(stored);
  const id = MODE_IDS.find((each) => each === mode);
  if (version !== RULES_VERSION || !id || typeof seed !== "number" || setupFault({ seed })) return null;
  if (typeof elapsedMs !== "number" || !Number.isInteger(elapsedMs) || elapsedMs < 0 || elapsedMs > ROUND_LIMIT_MS)
    return null;
  if (!Array.isArray(actions) || !actions.every(Number.isInteger)) return null;
  const game = soloGame(id, seed);
  return game.restore(actions, elapsedMs) ? game : null;
}

export function loadGame(): LocalGame | null {
  return parseSavedGame(recall(KEY));
}

export function forgetGame(): void {
  remember(KEY, null);
}

/** Saves on every change of phase, on leaving, and now and then in case of a crash. Returns a function that stops. */
export function keepSaved(game: LocalGame): () => void {
  const save = (): void => remember(KEY, savedForm(game, performance.now()));
  const leave = (): void => game.pause(performance.now());
  const timer = setInterval(() => game.phase.getState() === "running" && save(), SAVE_EVERY_MS);
  const unsubscribe = game.phase.subscribe(save);
  addEventListener("pagehide", leave);
  save();
  return () => {
    clearInterval(timer);
    unsubscribe();
    removeEventListener("pagehide", leave);
  };
}
