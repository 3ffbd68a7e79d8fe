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
  stored.write(settingsStore.getState());
}

/** Loads what was remembered, follows other tabs, and hands the stylesheet the settings that are its business. */
export function startSettings(): void {
  settingsStore.subscribe(({ shadowOpacity, patterns, reducedMotion }) => {
    const root = document.documentElement;
    root.style.setProperty("--shadow-opacity", `${shadowOpacity / 100}`);
    root.toggleAttribute("data-patterns", patterns);
    root.toggleAttribute("data-still", reducedMotion);
  });
  const load = (): void => settingsStore.setState(parseSettings(stored.read()));
  load();
  addEventListener("storage", (event) => event.key?.includes(KEY) && load());
}
