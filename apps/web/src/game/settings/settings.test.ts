import { expect, it } from "vitest";
import { DEFAULT_SETTINGS, parseSettings } from "./settings";
import { changeSettings, settingsStore } from "./store";

it("takes the defaults where nothing is stored", () => {
  expect(parseSettings({})).toEqual(DEFAULT_SETTINGS);
});

it("keeps every sound value beside damaged ones", () => {
  const keys = { hold: ["ShiftLeft"], left: "KeyJ", right: [1] };
  const stored = {
    dasMs: 90,
    arrMs: -1,
    softDrop: "fast",
    volume: 900,
    patterns: true,
    muted: 1,
    keys,
    extra: 1,
  };
  expect(parseSettings(stored)).toEqual({
    ...DEFAULT_SETTINGS,
    dasMs: 90,
    patterns: true,
    keys: { ...DEFAULT_SETTINGS.keys, hold: ["ShiftLeft"] },
  });
});

it("takes a change where there is no storage", () => {
  changeSettings({ arrMs: 0 });
  expect(settingsStore.getState().arrMs).toBe(0);
});
