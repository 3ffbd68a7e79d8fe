import type { Mistake, Review } from "@shadowdrop/bot";

/** What a review is showing: a moment of one player's game, which may be one of their mistakes. */
export interface Spot {
  readonly seat: number;
  readonly timeMs: number;
  readonly mistake?: Mistake;
}

export type MistakeSpot = Required<Spot>;

export function mistakeSpots({ players }: Review): MistakeSpot[] {
  return players.flatMap(({ mistakes }, seat) =>
    mistakes.map((mistake) => ({ seat, timeMs: mistake.timeMs, mistake })),
  );
}

/** The player's costliest mistake, or the start if they made none. */
export function openingSpot(review: Review, seat: number): Spot {
  const own = mistakeSpots(review).filter((spot) => spot.seat === seat);
  return own.sort((a, b) => b.mistake.cost - a.mistake.cost)[0] ?? { seat, timeMs: 0 };
}

function pointsUntil({ evaluations, durationMs }: Review, timeMs: number): number {
  return (timeMs / (durationMs || 1)) * (evaluations.length - 1);
}

/** The index of the chart's point that is nearest to a time. */
export function pointAt(review: Review, timeMs: number): number {
  return Math.round(pointsUntil(review, timeMs));
}

/** Where the chart's line is at a time, which may be between two points. */
export function valueAt(review: Review, timeMs: number): number {
  const points = pointsUntil(review, timeMs);
  const [from = 0, to = from] = [Math.floor(points), Math.ceil(points)].map(
    (index) => review.evaluations[index]?.value,
  );
  return from + (to - from) * (points % 1);
}
