import type { ChartPoint } from "@shadowdrop/protocol";

const MOST_STEPS = 4;

/** Round values, lowest first, that take in all of `values` in at most four steps, each at least `leastStep`. */
export function ticksFor(values: readonly number[], leastStep: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  for (let power = 10 ** Math.floor(Math.log10(leastStep)); Number.isFinite(power); power *= 10) {
    for (const step of [power, 2 * power, 5 * power].filter((each) => each >= leastStep)) {
      const first = Math.floor(low / step);
      const steps = Math.max(1, Math.ceil(high / step) - first);
      if (steps <= MOST_STEPS)
        return Array.from({ length: steps + 1 }, (_, at) => Number(((first + at) * step).toFixed(6)));
    }
  }
  return [0, leastStep];
}

/**
 * Where each point lies across the chart, in per cent. Every round has the same width: by the calendar, an evening's
 * play would be one upright stroke.
 */
export function placesOf(points: readonly ChartPoint[]): number[] {
  let rounds = 0;
  const ends = points.map((point, index) => {
    rounds += index === 0 ? 0 : point.rounds;
    return rounds;
  });
  return ends.map((end) => (rounds === 0 ? 50 : (100 * end) / rounds));
}

/** The index of the place that is nearest to `percent`. */
export function nearest(places: readonly number[], percent: number): number {
  const distances = places.map((place) => Math.abs(place - percent));
  return distances.indexOf(Math.min(...distances));
}
