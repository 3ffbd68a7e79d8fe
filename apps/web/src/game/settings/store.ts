import { createStore } from "zustand/vanilla";
import { useStore } from "../../ui/use-store";
import { recall, remember } from "../storage/storage";
import { DEFAULT_SETTINGS, parseSettings, SETTINGS_VERSION, type Settings } from "./settings";

const KEY = "settings";

export const settingsStore = createStore<Settings>(() => DEFAULT_SETTINGS);

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useStore(settingsStore, (settings) => settings[name]);
}

export function changeSettings(change: Partial<Settings>): void {
  settingsStore.setState(change);
  remember(KEY, { version: SETTINGS_VERSION, ...settingsStore.getState() });
}

/** Loads what was remembered, follows other tabs, and hands the stylesheet the settings that are its business. */
export function startSettings(): void {
  settingsStore.subscribe(({ shadowOpacity, patterns, reducedMotion }) => {
    const root = document.documentElement;
    root.style.setProperty("--shadow-opacity", `${shadowOpacity / 100}`);
    root.toggleAttribute("data-patterns", patterns);
    root.toggleAttribute("data-still", reducedMotion);
  });
  const load = (): void => settingsStore.setState(parseSettings(recall(KEY)));
  load();
  addEventListener("storage", (event) => event.key?.endsWith(KEY) && load());
}
