import type { Review } from "@shadowdrop/bot";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { printDuration } from "../summary/figures";
import { mistakeSpots, pointAt, type Spot, valueAt } from "./spot";
import { readingOf } from "./wording";

/** A press this near a mistake's mark opens the mistake. */
const REACH_PX = 14;

interface ReviewChartProps {
  readonly review: Review;
  readonly names: readonly string[];
  /** The seat whose lead is drawn upwards. */
  readonly front: number;
  readonly spot: Spot;
  readonly onSpot: (spot: Spot) => void;
}

/** Who was ahead, with a mark for each mistake. It is read by pointer, or by the keys of the slider whose face it is. */
export function ReviewChart({ review, names, front, spot, onSpot }: ReviewChartProps): VNode {
  const { evaluations, durationMs } = review;
  const isSolo = names.length === 1;
  // Both in per cent, from the upper left.
  const xOf = (timeMs: number): number => (100 * timeMs) / (durationMs || 1);
  const yOf = (value: number): number => (isSolo ? 100 - 100 * value : 50 - 50 * (front === 0 ? value : -value));
  const area = (side: (a: number, b: number) => number): string => {
    const points = evaluations.map(({ timeMs, value }) => `${xOf(timeMs)} ${side(yOf(value), yOf(0))}`);
    return `M0 ${yOf(0)}L${points.join("L")}V${yOf(0)}z`;
  };
  const line = `M${evaluations.map(({ timeMs, value }) => `${xOf(timeMs)} ${yOf(value)}`).join("L")}`;
  const marks = mistakeSpots(review).map((mark) => ({
    mark,
    x: xOf(mark.timeMs),
    y: yOf(valueAt(review, mark.timeMs)),
  }));

  const openPoint = (index: number): void => {
    const point = evaluations[index];
    if (point) onSpot({ seat: front, timeMs: point.timeMs });
  };
  const follow = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const distanceOf = ({ x, y }: { x: number; y: number }): number =>
      Math.hypot(left + (x * width) / 100 - clientX, top + (y * height) / 100 - clientY);
    const [nearest] = marks.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    if (nearest && distanceOf(nearest) <= REACH_PX) onSpot(nearest.mark);
    else openPoint(pointAt(review, (durationMs * (clientX - left)) / width));
  };

  const title = isSolo ? t("How the stack stood") : t("Who was ahead");
  const reading = `${printDuration(spot.timeMs)} · ${readingOf(valueAt(review, spot.timeMs), names)}`;
  return (
    <figure class="review-chart">
      <figcaption>
        <span class="caption">{title}</span>
        <span class="muted">{reading}</span>
      </figcaption>
      <div onPointerDown={follow} onPointerMove={follow}>
        <input
          type="range"
          aria-label={title}
          aria-valuetext={reading}
          max={evaluations.length - 1}
          value={pointAt(review, spot.timeMs)}
          onInput={(event) => openPoint(event.currentTarget.valueAsNumber)}
        />
        <svg aria-hidden="true">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="area own" d={area(Math.min)} />
            <path class="area other" d={area(Math.max)} />
            <path class="level" d={`M0 ${yOf(0)}H100`} />
            <path class="line" d={line} />
            <path class="cursor" d={`M${xOf(spot.timeMs)} 0V100`} />
          </svg>
          {marks.map(({ mark, x, y }) => (
            <circle
              key={`${mark.seat} ${mark.mistake.pieceNumber}`}
              class={mark.seat === front ? "own" : "other"}
              cx={`${x}%`}
              cy={`${y}%`}
              r={mark.mistake === spot.mistake ? 7 : 4}
            />
          ))}
        </svg>
      </div>
    </figure>
  );
}
