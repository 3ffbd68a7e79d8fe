/** Each ink's foreground code among the 16 basic colours, and its number among the 256. */
export const INKS = {
  I: [96, 45],
  O: [93, 220],
  T: [95, 135],
  S: [92, 77],
  Z: [91, 203],
  J: [94, 33],
  L: [33, 208],
  G: [37, 248],
  shadow: [90, 104],
  /** For a shadow drawn in solid blocks. */
  deepShadow: [34, 60],
  faint: [90, 244],
  accent: [93, 214],
} as const;

export type Ink = keyof typeof INKS;
