import { VISIBLE_HEIGHT } from "@shadowdrop/engine";
import type { SeekableReplay, StackHeight } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { locale, t } from "../../ui/words";
import { printDuration } from "./figures";

const WIDTH = 300;

/** Steps from left to right, with one row a unit upwards from y = 0. */
function stepsOf(heights: readonly StackHeight[], durationMs: number): string {
  const steps = heights.map(({ timeMs, height }) => `H${((timeMs / durationMs) * WIDTH).toFixed(1)}V${-height}`);
  return `M0 0${steps.join("")}H${WIDTH}`;
}

/** The front player's stack as a line, over the other's as a shadow. */
export function HeightChart({ seekable, front }: { readonly seekable: SeekableReplay; readonly front: number }): VNode {
  const { heights, durationMs } = seekable;
  const peaks = heights.map((track) => track.reduce((peak, { height }) => Math.max(peak, height), 0));
  const top = Math.max(VISIBLE_HEIGHT, ...peaks) + 1;
  const [own, other] = [front, 1 - front].map((seat) => heights[seat] && stepsOf(heights[seat], durationMs || 1));
  return (
    <figure class="height-chart">
      <svg
        viewBox={`0 ${-top} ${WIDTH} ${top + 0.5}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("Stack height over time, peaking at {peaks} rows", {
          peaks: new Intl.ListFormat(locale()).format(peaks.map(String)),
        })}
      >
        <path class="brim" d={`M0 ${-VISIBLE_HEIGHT}H${WIDTH}`} />
        {other && <path class="other" d={`${other}V0z`} />}
        <path class="own" d={own} />
      </svg>
      <figcaption>
        <span>{t("Stack height")}</span>
        <span>{printDuration(durationMs)}</span>
      </figcaption>
    </figure>
  );
}
