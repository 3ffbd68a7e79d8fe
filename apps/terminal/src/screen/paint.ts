import { INKS } from "./ink";
import { harmless, type Line, type Span } from "./text";

export type Palette = "none" | "basic" | "full";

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
