import { harmless, type Line, type Span } from "./text";

export type Palette = "none" | "basic" | "full";

/** Each ink's foreground code among the 16 basic colours, and its number among the 256. */
const INKS = {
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

function codesOf({ ink, ground, bold }: Span, palette: Palette): string[] {
  if (palette === "none") return [];
  const codes = bold ? ["1"] : [];
  if (ink) codes.push(palette === "full" ? `38;5;${INKS[ink][1]}` : `${INKS[ink][0]}`);
  if (ground) codes.push(palette === "full" ? `48;5;${INKS[ground][1]}` : `${INKS[ground][0] + 10}`);
  return codes;
}

/** The one way from text to the terminal, so the only escape sequences in the result are its own colours. */
export function paint(line: Line, palette: Palette): string {
  return line
    .map((span) => {
      const codes = codesOf(span, palette);
      return codes.length > 0 ? `\x1b[${codes.join(";")}m${harmless(span.text)}\x1b[m` : harmless(span.text);
    })
    .join("");
}
