import type { Mistake, ReviewedPlacement } from "@shadowdrop/bot";
import { numeral, t } from "../../ui/words";
import { isolated } from "../room/wording";

const LEVEL = 0.15;
const FAR = 0.6;

/** An evaluation in words. `names` is by seat. */
export function readingOf(value: number, names: readonly string[]): string {
  if (names.length === 1) return value > 0.7 ? t("A tidy stack") : value > 0.3 ? t("An untidy stack") : t("In trouble");
  const lead = Math.abs(value);
  const name = isolated(names[value > 0 ? 0 : 1]);
  return lead < LEVEL
    ? t("neither is ahead|Level")
    : lead < FAR
      ? t("Ahead: {name}", { name })
      : t("Far ahead: {name}", { name });
}

export function costOf({ cost, isFatal }: Mistake): string {
  return isFatal ? t("leads to a top-out") : t("cost {cost}", { cost: numeral(cost, 1) });
}

/** What the picture of a placement does not show at a glance. */
export function effectsOf({ usesHold, spin, rowsCleared, holesMade }: ReviewedPlacement): string {
  const effects = [
    usesHold && t("uses|hold"),
    spin !== "none" && t("uses|spin"),
    rowsCleared > 0 && t("clears {rows}", { rows: rowsCleared }),
    holesMade > 0 && t("{holes, plural, one {# hole} other {# holes}}", { holes: holesMade }),
  ];
  return effects.filter(Boolean).join(", ");
}

/** The picture, for whoever cannot see it. Columns and rows count from 1, from the left and from the floor. */
export function placeOf({ kind, cells }: ReviewedPlacement): string {
  const span = (axis: 0 | 1): Record<string, number> => {
    const places = cells.map((cell) => cell[axis] + 1);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    return { count: last - first + 1, first, last };
  };
  return t("{piece} in {columns}, {rows}", {
    piece: kind,
    columns: t("{count, plural, =1 {column {first}} other {columns {first} to {last}}}", span(0)),
    rows: t("{count, plural, =1 {row {first}} other {rows {first} to {last}}}", span(1)),
  });
}
