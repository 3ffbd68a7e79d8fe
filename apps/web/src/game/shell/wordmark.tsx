import { blockPath, CELL, DEFAULT_LOOK } from "@shadowdrop/painter";
import type { VNode } from "preact";

/** Five rows from the top, each a base-32 digit whose lowest bit is the leftmost block. */
const GLYPHS: Readonly<Record<string, string>> = {
  S: "71747",
  H: "55755",
  A: "75755",
  D: "35553",
  O: "75557",
  W: "hhllv",
  R: "75355",
  P: "75711",
  0: "75557",
  4: "55744",
};

/** Decorative lettering. The last four letters take piece colours, and any before them the shadow's hue. */
export function BlockText({ text }: { readonly text: string }): VNode {
  const { Z, O, S, I } = DEFAULT_LOOK.inks;
  let left = 0;
  const letters = [...text].map((letter, index) => {
    const rows = [...(GLYPHS[letter] ?? "")].map((digit) => Number.parseInt(digit, 32));
    let path = "";
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < 5; x++) if ((row >> x) & 1) path += blockPath((left + x) * CELL, y * CELL);
    }
    left += letter === "W" ? 6 : 4;
    return <path key={index} fill={[Z, O, S, I][4 - text.length + index] ?? DEFAULT_LOOK.shadow} d={path} />;
  });
  return (
    <svg class="block-text" viewBox={`0 0 ${(left - 1) * CELL} ${5 * CELL}`} aria-hidden="true">
      {letters}
    </svg>
  );
}

export function Wordmark(): VNode {
  return (
    <span class="wordmark" role="img" aria-label="Shadowdrop">
      <BlockText text="SHADOWDROP" />
    </span>
  );
}
