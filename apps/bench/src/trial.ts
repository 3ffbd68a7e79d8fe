import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scripts } from "../../../package.json";
import { HEAP_FLAGS } from "../../server/src/http/heap";
import { type Child, coresUsed, Scope } from "./child";
import type { Totals } from "./load/tally";
import { watchMachine } from "./machine";
import type { PeerCalls } from "./processes/colyseus";
import type { Load, LoadCalls } from "./processes/load";
import type { RelayCalls } from "./processes/relay";
import { type Recording, recordRounds } from "./recordings";
import { THIS_CHECKOUT } from "./released";
import { type Finding, figure, type Options, percentile, sum } from "./report";

export const MEGABYTE = 2 ** 20;
const TURNS = 3;
/** Those that `npm start` gives Node. */
export const NODE_FLAGS = scripts.start.split(" ").filter((word) => word.startsWith("--"));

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

function newDataDir(scope: Scope): string {
  const dataDir = mkdtempSync(join(tmpdir(), "shadowdrop-bench-"));
  scope.atEnd(() => rmSync(dataDir, { recursive: true, force: true }));
  return dataDir;
}

interface Launch {
  readonly env?: Record<string, string>;
  readonly execArgv?: string[];
  readonly checkout?: string;
}

export async function startRelay(
  scope: Scope,
  rounds: readonly { readonly seed: number }[],
  { env = {}, execArgv = NODE_FLAGS, checkout = THIS_CHECKOUT }: Launch = {},
): Promise<Relay> {
  const dataDir = newDataDir(scope);
  const child = scope.spawn<RelayCalls>("relay", execArgv);
  const port = await child.call("listen", {
    checkout,
    env: { DATA_DIR: dataDir, ...env },
    seeds: rounds.map(({ seed }) => seed),
  });
  return { ...child, port, dataDir };
}

async function startPeer(
  scope: Scope,
  rounds: readonly Recording[],
  { server, execArgv }: Plan,
): Promise<Pick<Relay, "port" | "usage">> {
  const { call, usage } = scope.spawn<PeerCalls>(server, execArgv);
  return { port: await call("listen", { dataDir: newDataDir(scope), seeds: rounds.map(({ seed }) => seed) }), usage };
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
  // Its own collections count as latency.
  const load = scope.spawn<LoadCalls>("load", [...NODE_FLAGS, ...HEAP_FLAGS]);
  const codes = await load.call("play", plan);
  await sleep(plan.rampMs + 4000);
  return { ...load, codes };
}

interface Plan extends Pick<Load, "server" | "matches" | "rated" | "mayBeRefused">, Launch {
  readonly name: string;
}

export interface Trial extends Measured {
  readonly name: string;
  /** Those that were let in. */
  readonly matches: number;
  readonly usEachMatchSecond: number;
  readonly peakRssBytes: number;
}

/** So many matches through a fresh server. */
function runTrial(plan: Plan, recordings: readonly Recording[], { rampMs, measureMs }: Timing): Promise<Trial> {
  return Scope.run(async (scope) => {
    const child = await (plan.server === "relay" ? startRelay : startPeer)(scope, recordings, plan);
    const load = await startLoad(scope, { ...plan, port: child.port, recordings, rampMs });
    const measured = await measure(load, [child], measureMs);
    const matches = await load.call("matchesStarted");
    return {
      ...measured,
      name: `${plan.name}, ${plan.matches} matches`,
      matches,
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
  plans: Record<Name, Plan>,
  options: Options,
): Promise<Record<Name, Series>> {
  const recordings = recordRounds();
  const entries = Object.entries<Plan>(plans).map(([name, plan]) => ({
    name,
    plan,
    all: [] as Trial[],
  }));
  for (let turn = 0; turn < (options.quick ? 1 : TURNS); turn++) {
    for (const { plan, all } of entries) all.push(await runTrial(plan, recordings, timingOf(options)));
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
