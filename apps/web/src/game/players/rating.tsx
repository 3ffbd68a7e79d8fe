import type { Rating, RatingChange } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { t } from "../../ui/words";

export type ShownRating = Pick<Rating, "value" | "provisional">;

/** Where everyone starts. */
export const FIRST_RATING: ShownRating = { value: 1500, provisional: true };

/** `1662`, or `1662?` while it is provisional. */
export function RatingFigure({ value, provisional }: ShownRating): VNode {
  return (
    <span class="rating" title={provisional ? t("Provisional rating") : t("Rating")}>
      {Math.round(value)}
      {provisional && (
        <span role="img" aria-label={t("rating|provisional")}>
          ?
        </span>
      )}
    </span>
  );
}

/** `+12`, `−12` or `±0`: the difference between the two ratings as they are shown. */
export function ChangeFigure({ value, change }: RatingChange): VNode {
  const points = Math.round(value) - Math.round(value - change);
  const [sign, way] = points > 0 ? ["+", "up"] : points < 0 ? ["−", "down"] : ["±", "level"];
  return <span class={`rating-change ${way}`}>{sign + Math.abs(points)}</span>;
}
