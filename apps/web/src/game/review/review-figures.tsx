import type { PlayerReview, Review } from "@shadowdrop/bot";
import type { VNode } from "preact";
import { FigureTable, type FigureTableProps } from "../summary/figure-table";

type Figure = readonly [name: string, key: Exclude<keyof PlayerReview, "mistakes">, decimals: number];

const COMMON_FIGURES: readonly Figure[] = [
  ["Pieces a second", "piecesPerSecond", 2],
  ["Keys a piece", "keysPerPiece", 2],
  ["Wasted keys", "wastedKeys", 0],
  ["Holes made", "holesMade", 0],
];

interface ReviewFiguresProps extends Omit<FigureTableProps, "figures"> {
  readonly review: Review;
}

export function ReviewFigures({ review: { players }, names, seats }: ReviewFiguresProps): VNode {
  const last: Figure =
    players.length > 1 ? ["Rows sent a minute", "rowsSentPerMinute", 1] : ["Lines a minute", "linesPerMinute", 1];
  const figures = [...COMMON_FIGURES, last].map(
    ([name, key, decimals]) => [name, players.map((player) => player[key].toFixed(decimals))] as const,
  );
  return (
    <div class="summary">
      <FigureTable figures={figures} names={names} seats={seats} />
    </div>
  );
}
