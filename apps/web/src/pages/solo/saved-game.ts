import { ROUND_LIMIT_MS, RULES_VERSION, setupFault } from "@shadowdrop/engine";
import { LocalGame } from "../../game/local/local-game";
import type { Fields } from "../../game/storage/storage";
import { versioned } from "../../game/storage/versioned";
import { MODE_IDS, MODES, type ModeId } from "./modes";

const stored = versioned("solo-game", []);
const SAVE_EVERY_MS = 3000;

export function soloGame(mode: ModeId, seed: number): LocalGame {
  return new LocalGame({ seed, mode, goalLines: MODES[mode].goalLines });
}

/** A game is its seed and its actions, so that is all there is to save. */
export function savedForm(game: LocalGame, nowMs: number): Fields | null {
  if (game.phase.getState() === "over") return null;
  const { seed, mode } = game.setup;
  return { rulesVersion: RULES_VERSION, seed, mode, elapsedMs: game.elapsedMs(nowMs), actions: game.actions[0] };
}

/** A paused game, or null if what was stored is not one. */
export function parseSavedGame(fields: Fields): LocalGame | null {
  // A game that names no rules was played under the first.
  const { rulesVersion = 1, seed, mode, elapsedMs, actions } = fields;
  const id = MODE_IDS.find((each) => each === mode);
  if (rulesVersion !== RULES_VERSION || !id || typeof seed !== "number" || setupFault({ seed })) return null;
  if (typeof elapsedMs !== "number" || !Number.isInteger(elapsedMs) || elapsedMs < 0 || elapsedMs > ROUND_LIMIT_MS)
    return null;
  if (!Array.isArray(actions) || !actions.every(Number.isInteger)) return null;
  const game = soloGame(id, seed);
  return game.restore(actions, elapsedMs) ? game : null;
}

export function loadGame(): LocalGame | null {
  return parseSavedGame(stored.read());
}

export function forgetGame(): void {
  stored.write(null);
}

/** Saves on every change of phase, on leaving, and now and then in case of a crash. Returns a function that stops. */
export function keepSaved(game: LocalGame): () => void {
  const save = (): void => stored.write(savedForm(game, performance.now()));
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
