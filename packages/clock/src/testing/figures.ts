import { simulateCountdown } from "./simulation";

// Prints the figures in docs/table-clock.md.
const SEEDS = 200;

const runs = Array.from({ length: SEEDS }, (_, seed) => simulateCountdown(seed));
const errorsMs = Float64Array.from(runs.flatMap((run) => run.errorsMs)).sort();
const shares = runs.map((run) => run.errorsMs.filter((ms) => ms <= 30).length / run.errorsMs.length);

console.log({
  readings: errorsMs.length,
  shareWithin30Ms: errorsMs.findIndex((ms) => ms > 30) / errorsMs.length,
  medianMs: errorsMs[Math.floor(errorsMs.length / 2)],
  percentile99Ms: errorsMs[Math.floor(errorsMs.length * 0.99)],
  worstMs: errorsMs.at(-1),
  runsAt99Percent: shares.filter((share) => share >= 0.99).length,
  worstRunShare: Math.min(...shares),
  backwardSteps: runs.reduce((sum, run) => sum + run.backwardSteps, 0),
});
