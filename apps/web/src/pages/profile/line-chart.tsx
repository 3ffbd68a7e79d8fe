import type { VNode } from "preact";
import { locale } from "../../ui/words";
import { ticksFor } from "./scale";

/** With more, the dots would hide the line. */
const MOST_DOTS = 30;

interface LineChartProps {
  readonly values: readonly number[];
  /** Across the chart, in per cent. */
  readonly places: readonly number[];
  readonly leastStep: number;
  /** The index of the point that is being read. */
  readonly marked: number;
  readonly label: string;
}

const percent = (share: number): string => `${share.toFixed(2)}%`;

/** Only the line is stretched to the box. Text and dots are placed in per cent, and so keep their size at any width. */
export function LineChart({ values, places, leastStep, marked, label }: LineChartProps): VNode {
  const ticks = ticksFor(values, leastStep);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const yOf = (value: number): number => (100 * (high - value)) / (high - low);
  const points = values.map((value, index) => ({ x: places[index] ?? 0, y: yOf(value) }));
  const line = `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
  // A rating has no separator, and the axis has no room for one.
  const printTick = new Intl.NumberFormat(locale(), { useGrouping: false }).format;
  const mark = points[marked];
  return (
    <svg class="line-chart" role="img" aria-label={label}>
      {ticks.map((tick) => (
        <g key={tick}>
          <line class="grid" x2="100%" y1={percent(yOf(tick))} y2={percent(yOf(tick))} />
          <text x="-8" y={percent(yOf(tick))} dy="0.35em">
            {printTick(tick)}
          </text>
        </g>
      ))}
      {points.length > 1 && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${line}V100H0z`} />
          <path class="line" d={line} />
        </svg>
      )}
      {points.length <= MOST_DOTS &&
        points.map(({ x, y }, index) => <circle key={index} cx={percent(x)} cy={percent(y)} r="2.5" />)}
      {mark && <line class="cursor" x1={percent(mark.x)} x2={percent(mark.x)} y2="100%" />}
      {mark && <circle class="marked" cx={percent(mark.x)} cy={percent(mark.y)} r="5" />}
    </svg>
  );
}
