import { createStore } from "zustand/vanilla";
import { useStore } from "../../ui/use-store";
import { versioned } from "../storage/versioned";
import { DEFAULT_SETTINGS, parseSettings, type Settings } from "./settings";

const KEY = "settings";
const stored = versioned(KEY, []);

export const settingsStore = createStore<Settings>(() => DEFAULT_SETTINGS);

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useStore(settingsStore, (settings) => settings[name]);
}

export function changeSettings(change: Partial<Settings>): void {
  settingsStore.setState(change);
  // A tab that was asleep has not heard what the others changed.
  stored.write({ ...settingsStore.getState(), ...stored.read(), ...change });
}

/** Loads what was remembered, follows other tabs, and tells the stylesheet whether anything may move. */
export function startSettings(): void {
  settingsStore.subscribe(({ reducedMotion }) => document.documentElement.toggleAttribute("data-still", reducedMotion));
  const load = (): void => settingsStore.setState(parseSettings(stored.read()));
  load();
  addEventListener("storage", (event) => event.key?.includes(KEY) && load());
}
