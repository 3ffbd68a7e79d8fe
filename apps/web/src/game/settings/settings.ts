import { type Fields, fieldsOf } from "../storage/storage";
import { type Bindings, CONTROLS, DEFAULT_BINDINGS } from "./controls";

export interface HandlingSettings {
  /** How long a direction is held before it repeats. */
  readonly dasMs: number;
  /** The time between repeats; 0 slides to the wall. */
  readonly arrMs: number;
  /** How long repeats pause after a turn, a hold or a hard drop. */
  readonly dasCutMs: number;
  /** How many times faster than gravity; `INSTANT_SOFT_DROP` goes straight down. */
  readonly softDrop: number;
}

export const INSTANT_SOFT_DROP = 41;

/** What two players on one device each have their own of. */
export interface Controls extends HandlingSettings {
  readonly touchButtons: boolean;
  readonly keys: Bindings;
}

export interface Settings extends Controls {
  /** Per cent. */
  readonly volume: number;
  /** Per cent. */
  readonly shadowOpacity: number;
  readonly muted: boolean;
  readonly sideBySide: boolean;
  readonly patterns: boolean;
  readonly reducedMotion: boolean;
  readonly bonusAgainstBots: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  dasMs: 167,
  arrMs: 33,
  dasCutMs: 0,
  softDrop: 20,
  volume: 50,
  shadowOpacity: 22,
  muted: false,
  sideBySide: false,
  patterns: false,
  reducedMotion: false,
  touchButtons: false,
  bonusAgainstBots: false,
  keys: DEFAULT_BINDINGS,
};

export const RANGES = {
  dasMs: [0, 400],
  arrMs: [0, 100],
  dasCutMs: [0, 200],
  softDrop: [2, INSTANT_SOFT_DROP],
  volume: [0, 100],
  shadowOpacity: [0, 60],
} as const;

function isValid(name: string, value: unknown, fallback: unknown): boolean {
  if (!(name in RANGES)) return typeof value === typeof fallback;
  const [least, most] = RANGES[name as keyof typeof RANGES];
  return typeof value === "number" && value >= least && value <= most;
}

/** Each damaged or missing value falls back to its default by itself, so one fault costs no other setting. */
export function parseSettings(fields: Fields, defaultKeys: Bindings = DEFAULT_BINDINGS): Settings {
  const values = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => [
    name,
    isValid(name, fields[name], fallback) ? fields[name] : fallback,
  ]);
  const keys = CONTROLS.map((control) => {
    const codes = fieldsOf(fields.keys)[control];
    const valid = Array.isArray(codes) && codes.every((code) => typeof code === "string");
    return [control, valid ? codes : defaultKeys[control]];
  });
  return { ...Object.fromEntries(values), keys: Object.fromEntries(keys) };
}
