import type { Mistake, ReviewedPlacement } from "@shadowdrop/bot";
import { isolated } from "../room/wording";

const LEVEL = 0.15;
const FAR = 0.6;

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** An evaluation in words. `names` is by seat. */
export function readingOf(value: number, names: readonly string[]): string {
  if (names.length === 1) return value > 0.7 ? "A tidy stack" : value > 0.3 ? "An untidy stack" : "In trouble";
  const lead = Math.abs(value);
  return lead < LEVEL ? "Level" : `${lead < FAR ? "Ahead" : "Far ahead"}: ${isolated(names[value > 0 ? 0 : 1])}`;
}

export function costOf({ cost, isFatal }: Mistake): string {
  return isFatal ? "leads to a top-out" : `cost ${cost.toFixed(1)}`;
}

/** What the picture of a placement does not show at a glance. */
export function effectsOf({ usesHold, spin, rowsCleared, holesMade }: ReviewedPlacement): string {
  const effects = [
    usesHold && "hold",
    spin !== "none" && "spin",
    rowsCleared > 0 && `clears ${rowsCleared}`,
    holesMade > 0 && count(holesMade, "hole"),
  ];
  return effects.filter(Boolean).join(", ");
}

/** The picture, for whoever cannot see it. Columns and rows count from 1, from the left and from the floor. */
export function placeOf({ kind, cells }: ReviewedPlacement): string {
  const span = (noun: string, axis: 0 | 1): string => {
    const places = cells.map((cell) => cell[axis] + 1);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    return first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
  };
  return `${kind} in ${span("column", 0)}, ${span("row", 1)}`;
}
