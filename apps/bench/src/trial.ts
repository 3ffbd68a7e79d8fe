import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Child, coresUsed, Scope } from "./child";
import type { Totals } from "./load/tally";
import { watchMachine } from "./machine";
import type { BaselineCalls } from "./processes/forwarder";
import type { Load, LoadCalls } from "./processes/load";
import type { RelayCalls } from "./processes/relay";
import { type Recording, recordRounds } from "./recordings";
import { type Finding, figure, type Options, percentile, sum } from "./report";

export const MEGABYTE = 2 ** 20;
const TURNS = 3;
const SERVER_NAMES = { relay: "Shadowdrop", forwarder: "Bare forwarder", colyseus: "Colyseus" } as const;

export interface Timing {
  readonly rampMs: number;
  readonly measureMs: number;
}

/** By the end of the ramp the first rounds are over, so what is measured includes endings and rematches. */
export function timingOf({ quick }: Options): Timing {
  return quick ? { rampMs: 3000, measureMs: 8000 } : { rampMs: 20_000, measureMs: 30_000 };
}

export interface Relay extends Child<RelayCalls> {
  readonly port: number;
  readonly dataDir: string;
}

export async function startRelay(
  scope: Scope,
  rounds: readonly { readonly seed: number }[],
  { env = {}, execArgv = [] }: { env?: Record<string, string>; execArgv?: string[] } = {},
): Promise<Relay> {
  const dataDir = mkdtempSync(join(tmpdir(), "shadowdrop-bench-"));
  scope.atEnd(() => rmSync(dataDir, { recursive: true, force: true }));
  const child = scope.spawn<RelayCalls>("relay", execArgv);
  const port = await child.call("listen", {
    env: { DATA_DIR: dataDir, ...env },
    seeds: rounds.map(({ seed }) => seed),
  });
  return { ...child, port, dataDir };
}

async function startBaseline(scope: Scope, name: string): Promise<Pick<Relay, "port" | "usage">> {
  const { call, usage } = scope.spawn<BaselineCalls>(name);
  return { port: await call("listen"), usage };
}

export interface Measured extends Totals {
  readonly seconds: number;
  /** The share of a core that each of the watched processes used. */
  readonly cores: readonly number[];
  readonly generatorCores: number;
  /** What the rest of the machine used. Unless this is small, the latencies say little. */
  readonly otherCores: number;
  readonly stolenCores: number;
}

/** Watches a load that is already running. */
export async function measure(
  load: Child<LoadCalls>,
  watched: readonly Pick<Child<never>, "usage">[],
  measureMs: number,
): Promise<Measured> {
  await load.call("totals");
  const machine = watchMachine();
  const using = [load, ...watched].map(async (child) => {
    const before = await child.usage();
    await sleep(measureMs);
    return coresUsed(before, await child.usage());
  });
  const [generatorCores = 0, ...cores] = await Promise.all(using);
  const { seconds, busyCores, stolenCores } = machine();
  const otherCores = Math.max(0, busyCores - generatorCores - sum(cores));
  return { ...(await load.call("totals")), seconds, cores, generatorCores, otherCores, stolenCores };
}

export async function startLoad(scope: Scope, plan: Load): Promise<Child<LoadCalls> & { readonly codes: string[] }> {
  const load = scope.spawn<LoadCalls>("load");
  const codes = await load.call("play", plan);
  await sleep(plan.rampMs + 4000);
  return { ...load, codes };
}

interface Trial extends Measured {
  readonly name: string;
  readonly usEachMatchSecond: number;
  readonly peakRssBytes: number;
}

/** So many matches through a fresh server. */
function runTrial(
  server: Load["server"],
  matches: number,
  recordings: readonly Recording[],
  { rampMs, measureMs }: Timing,
): Promise<Trial> {
  return Scope.run(async (scope) => {
    const child = server === "relay" ? await startRelay(scope, recordings) : await startBaseline(scope, server);
    const load = await startLoad(scope, { server, port: child.port, recordings, matches, rampMs });
    const measured = await measure(load, [child], measureMs);
    return {
      ...measured,
      name: `${SERVER_NAMES[server]}, ${matches} matches`,
      usEachMatchSecond: ((measured.cores[0] ?? 0) * 1e6) / matches,
      peakRssBytes: (await child.usage()).peakRssBytes,
    };
  });
}

interface Series extends Trial {
  readonly all: readonly Trial[];
}

function seriesOf(all: readonly Trial[]): Series {
  const first = all[0] as Trial;
  const figures = (Object.keys(first) as (keyof Trial)[]).filter((key) => typeof first[key] === "number");
  const medians = figures.map((key) => [
    key,
    percentile(
      all.map((trial) => trial[key] as number),
      0.5,
    ),
  ]);
  return {
    ...first,
    ...Object.fromEntries(medians),
    peakRssBytes: Math.max(...all.map((trial) => trial.peakRssBytes)),
    all,
  };
}

/** The median of each figure, but the highest peak of memory. The trials take turns, so that a machine whose speed drifts treats all alike. */
export async function runInTurn<Name extends string>(
  plans: Record<Name, readonly [server: Load["server"], matches: number]>,
  options: Options,
): Promise<Record<Name, Series>> {
  const recordings = recordRounds();
  const entries = Object.entries<(typeof plans)[Name]>(plans).map(([name, plan]) => ({
    name,
    plan,
    all: [] as Trial[],
  }));
  for (let turn = 0; turn < (options.quick ? 1 : TURNS); turn++) {
    for (const { plan, all } of entries) all.push(await runTrial(plan[0], plan[1], recordings, timingOf(options)));
  }
  return Object.fromEntries(entries.map(({ name, all }) => [name, seriesOf(all)])) as Record<Name, Series>;
}

export function findingsOf(trial: Series): Finding[] {
  const { name, all } = trial;
  const p99sMs = all.map(({ p99Ms }) => p99Ms);
  return [
    figure(`${name}: CPU for each match-second`, trial.usEachMatchSecond, "µs"),
    figure(`${name}: frames in`, trial.frames / trial.seconds, "/s"),
    figure(`${name}: rounds ended`, trial.rounds),
    figure(`${name}: send to opponent, median`, trial.p50Ms, "ms"),
    figure(`${name}: send to opponent, p99`, trial.p99Ms, "ms"),
    figure(`${name}: that p99 in the best trial`, Math.min(...p99sMs), "ms"),
    figure(`${name}: that p99 in the worst trial`, Math.max(...p99sMs), "ms"),
    figure(`${name}: peak memory`, trial.peakRssBytes / MEGABYTE, "MB"),
    figure(`${name}: generator's CPU`, trial.generatorCores, "cores"),
    figure(`${name}: generator's own lag, p99`, trial.lagP99Ms, "ms"),
    figure(`${name}: other processes' CPU`, trial.otherCores, "cores"),
    figure(`${name}: CPU withheld by the host`, trial.stolenCores, "cores"),
  ];
}
