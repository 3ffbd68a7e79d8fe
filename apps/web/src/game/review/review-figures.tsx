import type { PlayerReview, Review } from "@shadowdrop/bot";
import type { VNode } from "preact";
import { numeral, t } from "../../ui/words";
import { FigureTable, type FigureTableProps } from "../summary/figure-table";

type Figure = readonly [name: string, key: Exclude<keyof PlayerReview, "mistakes">, decimals: number];

const commonFigures = (): readonly Figure[] => [
  [t("Pieces a second"), "piecesPerSecond", 2],
  [t("Keys a piece"), "keysPerPiece", 2],
  [t("Wasted keys"), "wastedKeys", 0],
  [t("Holes made"), "holesMade", 0],
];

interface ReviewFiguresProps extends Omit<FigureTableProps, "figures"> {
  readonly review: Review;
}

export function ReviewFigures({ review: { players }, names, seats }: ReviewFiguresProps): VNode {
  const last: Figure =
    players.length > 1 ? [t("Rows sent a minute"), "rowsSentPerMinute", 1] : [t("Lines a minute"), "linesPerMinute", 1];
  const figures = [...commonFigures(), last].map(
    ([name, key, decimals]) => [name, players.map((player) => numeral(player[key], decimals))] as const,
  );
  return (
    <div class="summary">
      <FigureTable figures={figures} names={names} seats={seats} />
    </div>
  );
}
