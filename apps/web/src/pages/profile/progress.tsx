import type { ChartPoint, Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { numeral, t } from "../../ui/words";
import { useDates } from "./dates";
import { LineChart } from "./line-chart";
import { nearest, placesOf } from "./scale";

interface Measure {
  readonly key: "rating" | "piecesPerSecond" | "rowsSentPerMinute";
  readonly name: string;
  readonly unit: string;
  readonly decimals: number;
  readonly leastStep: number;
}

function allMeasures(): Measure[] {
  return [
    { key: "rating", name: t("Rating"), unit: "", decimals: 0, leastStep: 10 },
    {
      key: "piecesPerSecond",
      name: t("Pace"),
      unit: t("unit after a number|pieces a second"),
      decimals: 2,
      leastStep: 0.1,
    },
    {
      key: "rowsSentPerMinute",
      name: t("Rows sent"),
      unit: t("per minute after a number|a minute"),
      decimals: 1,
      leastStep: 1,
    },
  ];
}

function printed(value: number, { key, decimals }: Measure): string {
  return key === "rating" ? value.toFixed(decimals) : numeral(value, decimals);
}

function figureOf(point: ChartPoint | undefined, measure: Measure): string {
  return printed(point?.[measure.key] ?? 0, measure);
}

function summaryOf(points: readonly ChartPoint[], measure: Measure): string {
  const peak = printed(Math.max(...points.map((point) => point[measure.key] ?? 0)), measure);
  const [first, last] = [figureOf(points[0], measure), figureOf(points.at(-1), measure)];
  return {
    rating: t("Rating over time: from {first} to {last}, at most {peak}", { first, last, peak }),
    piecesPerSecond: t("Pace over time: from {first} to {last} pieces a second, at most {peak}", { first, last, peak }),
    rowsSentPerMinute: t("Rows sent over time: from {first} to {last} a minute, at most {peak}", { first, last, peak }),
  }[measure.key];
}

/** One chart for each measure, all read at the same point. That follows the pointer, or a slider's keys. */
function Charts({ points }: { readonly points: readonly ChartPoint[] }): VNode {
  const dates = useDates();
  const [picked, setPicked] = useState<number | null>(null);
  const axis = useRef<HTMLDivElement>(null);
  const marked = picked ?? points.length - 1;
  const point = points[marked];
  const places = placesOf(points);
  const measures = allMeasures().filter(({ key }) => points[0]?.[key] !== null);

  const last = points.slice(0, marked + 1).reduce((sum, { rounds }) => sum + rounds, 0);
  const first = last - (point?.rounds ?? 1) + 1;
  const which = first === last ? t("Round {number}", { number: last }) : t("Rounds {first} to {last}", { first, last });
  const when = `${which} · ${dates.moment(point?.at ?? 0)}`;
  const reading = measures.map((measure) => `${measure.name} ${figureOf(point, measure)} ${measure.unit}`.trim());
  const [firstDay, lastDay] = [points[0], points.at(-1)].map((end) => dates.day(end?.at ?? 0));

  const follow = ({ clientX }: PointerEvent): void => {
    const box = axis.current?.getBoundingClientRect();
    if (box) setPicked(nearest(places, (100 * (clientX - box.left)) / box.width));
  };
  return (
    <div
      class="charts"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPicked(null)}
    >
      <p class="charts-when muted">{when}</p>
      {points.length > 1 && (
        <input
          type="range"
          aria-label={t("Point on the charts")}
          aria-valuetext={`${when}: ${reading.join(", ")}`}
          max={points.length - 1}
          value={marked}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      )}
      {measures.map((measure) => (
        <figure key={measure.key} data-measure={measure.key}>
          <figcaption>
            <span class="caption">{measure.name}</span> <b>{figureOf(point, measure)}</b>{" "}
            <span class="muted">{measure.unit}</span>
          </figcaption>
          <LineChart
            values={points.map((each) => each[measure.key] ?? 0)}
            places={places}
            leastStep={measure.leastStep}
            marked={marked}
            label={summaryOf(points, measure)}
          />
        </figure>
      ))}
      <div ref={axis} class="charts-axis muted">
        <span>{firstDay}</span> {lastDay !== firstDay && <span>{lastDay}</span>}
      </div>
    </div>
  );
}

/** Nothing before the first round. */
export function Progress({ charts }: Pick<Profile, "charts">): VNode | null {
  const kinds = (["rated", "unrated"] as const).filter((kind) => charts[kind].length > 0);
  const [chosen, setChosen] = useState<keyof typeof charts>("rated");
  const shown = kinds.includes(chosen) ? chosen : kinds[0];
  if (!shown) return null;
  return (
    <section class="panel progress" aria-labelledby="progress-title">
      <header>
        <h2 id="progress-title">
          {kinds.length === 1 && shown === "unrated" ? t("Progress in unrated rounds") : t("Progress")}
        </h2>
        {kinds.length > 1 &&
          kinds.map((kind) => (
            <button
              key={kind}
              type="button"
              class="button small"
              aria-pressed={kind === shown}
              onClick={() => setChosen(kind)}
            >
              {kind === "rated" ? t("Rated") : t("Unrated")}
            </button>
          ))}
      </header>
      <Charts key={shown} points={charts[shown]} />
    </section>
  );
}
