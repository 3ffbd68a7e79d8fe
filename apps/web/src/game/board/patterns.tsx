import type { VNode } from "preact";
import { CELL, INKS } from "./paths";

/** A mark for each of `INKS`, so that pieces differ without colour. */
const MARKS = [
  "M5 10h10",
  "M7 7h6v6H7z",
  "M10 5v10M5 10h10",
  "M6 14l8-8",
  "M6 6l8 8",
  "M10 5v10",
  "M10 9v2M9 10h2",
  "M6 6l8 8M6 14l8-8",
];

/** The fills of pattern mode, defined once for every well on the page. */
export function Patterns(): VNode {
  const tile = { width: CELL, height: CELL, patternUnits: "userSpaceOnUse" };
  return (
    <svg class="patterns visually-hidden" aria-hidden="true">
      {INKS.map((ink, index) => (
        <pattern key={ink} id={`pattern-${ink}`} {...tile}>
          <rect class={`ink-${ink}`} width={CELL} height={CELL} />
          <path d={MARKS[index]} />
        </pattern>
      ))}
      <pattern id="pattern-shadow" {...tile} height={4}>
        <rect class="ink-shadow" width={CELL} height={2} />
      </pattern>
    </svg>
  );
}
