import { PIECE_KINDS } from "@shadowdrop/engine";
import { CELL, type Shape } from "./scene";

/** The seven pieces and grey, in the order of their numbers in `Row.colours`. */
export const INKS = [...PIECE_KINDS, "G"] as const;
/** What a block is coloured as: a piece, or `G` for grey. */
export type Ink = (typeof INKS)[number];

/** Something about a clear that is worth announcing. */
export interface Feat {
  readonly kind: "backToBack" | "quad" | "spin" | "miniSpin" | "combo" | "allClear" | "sent";
  /** The rows that a spin cleared or that were sent, or the length of a combo. */
  readonly count: number;
}

/** All that may differ between two pictures of the same boards. Colours are any CSS colours. */
export interface Look {
  readonly inks: Readonly<Record<Ink, string>>;
  readonly ground: string;
  readonly grid: string;
  readonly wall: string;
  /** The wall around a high stack, and the meter of waiting rows. */
  readonly danger: string;
  /** Flashes and words. */
  readonly light: string;
  readonly shadow: string;
  readonly shadowOpacity: number;
  /** Marks each block and stripes the shadow, so that nothing differs by colour alone. */
  readonly patterns: boolean;
  /** Nothing is animated. */
  readonly still: boolean;
  /** The words for a feat, which are English unless this is replaced. */
  readonly nameOf: (feat: Feat) => string;
}

function englishName({ kind, count }: Feat): string {
  const spin = `T-spin ${["", "single", "double", "triple"][count]}`;
  return {
    backToBack: "back-to-back",
    quad: "quad",
    spin,
    miniSpin: `mini ${spin}`,
    combo: `combo ${count}`,
    allClear: "all clear",
    sent: `${count} sent`,
  }[kind];
}

/** The game's own look. */
export const DEFAULT_LOOK: Look = {
  inks: {
    I: "#22d3ee",
    O: "#ffd338",
    T: "#c266ff",
    S: "#3ddc7a",
    Z: "#ff4f68",
    J: "#3f7dff",
    L: "#ff9330",
    G: "#7b8298",
  },
  ground: "#06070c",
  grid: "#10131e",
  wall: "#2e3449",
  danger: "#ff4f68",
  light: "#f0f2fa",
  shadow: "#8f9bff",
  shadowOpacity: 0.22,
  patterns: false,
  still: false,
  nameOf: englishName,
};

export const A_LOOK = "DEFAULT_LOOK with your changes on top, as in { ...DEFAULT_LOOK, still: true }";

export function isLook({ inks, ground, grid, wall, danger, light, shadow, shadowOpacity }: Look): boolean {
  const colours = [ground, grid, wall, danger, light, shadow, ...INKS.map((ink) => inks?.[ink])];
  return colours.every((colour) => typeof colour === "string") && shadowOpacity >= 0 && shadowOpacity <= 1;
}

const MARKS: Readonly<Record<Ink, string>> = {
  I: "m5 10h10",
  O: "m7 7h6v6h-6z",
  T: "m10 5v10m-5-5h10",
  S: "m6 14l8-8",
  Z: "m6 6l8 8",
  J: "m10 5v10",
  L: "m10 9v2m-1-1h2",
  G: "m6 6l8 8m-8 0l8-8",
};

/** A block in `column` and `row`, which count cells from the left wall and up from the floor at y = 0. */
export function blockAt(column: number, row: number, ink: Ink, look: Look, opacity = 1): Shape {
  return {
    kind: "block",
    x: column * CELL,
    y: -(row + 1) * CELL,
    width: CELL,
    height: CELL,
    colour: look.inks[ink],
    opacity,
    detail: look.patterns ? MARKS[ink] : undefined,
  };
}
