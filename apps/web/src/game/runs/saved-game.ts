import { ROUND_LIMIT_MS, RULES_VERSION, setupFault } from "@shadowdrop/engine";
import { RUN_MODES } from "@shadowdrop/protocol";
import type { LocalGame } from "../local/local-game";
import { type Fields, recall, remember } from "../storage/storage";
import { type Versioned, versioned } from "../storage/versioned";
import { soloGame } from "./modes";
import { packSaves, replaceSave, stampOf, unpackSaves } from "./save-list";

const SAVE_EVERY_MS = 3000;

/** The page whose games they are. Each keeps its own. */
export type SavingPage = "solo" | "daily";

function storedFor(page: SavingPage): Versioned {
  return versioned(`${page}-game`, []);
}

/** In the tab's own storage: the stamp of its save. */
function tabKeyOf(page: SavingPage): string {
  return `${page}-save`;
}

/** A game is its seed and its actions, so that is all there is to save. */
export function savedForm(game: LocalGame, nowMs: number): Fields | null {
  if (game.phase.getState() === "over" || game.isFaceDown) return null;
  const { seed, mode } = game.setup;
  return { rulesVersion: RULES_VERSION, seed, mode, elapsedMs: game.elapsedMs(nowMs), actions: game.actions[0] };
}

/** A paused game, or null if what was stored is not one. */
export function parseSavedGame(fields: Fields): LocalGame | null {
  // A game that names no rules was played under the first.
  const { rulesVersion = 1, seed, mode, elapsedMs, actions } = fields;
  const id = RUN_MODES.find((each) => each === mode);
  if (rulesVersion !== RULES_VERSION || !id || typeof seed !== "number" || setupFault({ seed })) return null;
  if (typeof elapsedMs !== "number" || !Number.isInteger(elapsedMs) || elapsedMs < 0 || elapsedMs > ROUND_LIMIT_MS)
    return null;
  if (!Array.isArray(actions) || !actions.every(Number.isInteger)) return null;
  const game = soloGame(id, seed);
  return game.restore(actions, elapsedMs) ? game : null;
}

/** Every game that some tab left unfinished, latest first. */
export function loadGames(page: SavingPage): LocalGame[] {
  return unpackSaves(storedFor(page).read()).flatMap((fields) => parseSavedGame(fields) ?? []);
}

/** The game that this tab had before a reload, or else the latest solo game. Another tab's daily may be of a day gone by. */
export function loadGame(page: SavingPage): LocalGame | null {
  const saves = unpackSaves(storedFor(page).read());
  const own = recall(tabKeyOf(page), "sessionStorage");
  const fields = saves.find((save) => stampOf(save) === own) ?? (page === "solo" ? saves[0] : null);
  return fields ? parseSavedGame(fields) : null;
}

export interface Saving {
  stop(): void;
  forget(): void;
}

/** Saves on every change of phase, on leaving, and now and then in case of a crash. */
export function keepSaved(page: SavingPage, game: LocalGame): Saving {
  const stored = storedFor(page);
  let own = stampOf(savedForm(game, performance.now()) ?? {});
  const write = (next: Fields | null): void => {
    stored.write(packSaves(replaceSave(unpackSaves(stored.read()), own, next)));
    own = stampOf(next ?? {});
    remember(tabKeyOf(page), own, "sessionStorage");
  };
  const save = (): void => write(savedForm(game, performance.now()));
  // Even a paused game, which another tab may have opened and thrown away.
  const leave = (): void => {
    game.pause(performance.now());
    save();
  };
  const timer = setInterval(() => game.phase.getState() === "running" && save(), SAVE_EVERY_MS);
  const unsubscribe = game.phase.subscribe(save);
  addEventListener("pagehide", leave);
  save();
  return {
    stop() {
      clearInterval(timer);
      unsubscribe();
      removeEventListener("pagehide", leave);
    },
    forget: () => write(null),
  };
}
