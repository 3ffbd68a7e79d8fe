import { cpus, loadavg, totalmem } from "node:os";
import { Argument, Command, InvalidArgumentError } from "commander";
import { type Finding, type Options, printFinding, type Section, Skipped } from "./report";
import { browser } from "./sections/browser";
import { capacity } from "./sections/capacity";
import { cluster } from "./sections/cluster";
import { engine } from "./sections/engine";
import { history } from "./sections/history";
import { players } from "./sections/players";
import { relay } from "./sections/relay";
import { review } from "./sections/review";
import { soak } from "./sections/soak";
import { spectators } from "./sections/spectators";
import { tournament } from "./sections/tournament";
import { wire } from "./sections/wire";

const SECTIONS = {
  engine,
  review,
  wire,
  relay,
  capacity,
  spectators,
  browser,
  history,
  players,
  tournament,
  cluster,
  soak,
};
type Name = keyof typeof SECTIONS;
const NAMES = Object.keys(SECTIONS) as Name[];

interface Outcome {
  readonly findings: readonly Finding[];
  readonly skipped?: string;
  readonly failed?: string;
}

function matchCount(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Use a whole number from 1 to 9999.");
  return Number(text);
}

async function outcomeOf(section: Section, options: Options): Promise<Outcome> {
  try {
    return { findings: await section(options) };
  } catch (error) {
    if (error instanceof Skipped) return { findings: [], skipped: error.message };
    return { findings: [], failed: error instanceof Error ? error.message : String(error) };
  }
}

async function run(names: Name[], { json, ...options }: Options & { readonly json: boolean }): Promise<void> {
  const print = (line: string): unknown => (json ? process.stderr : process.stdout).write(`${line}\n`);
  const machine = {
    processor: cpus()[0]?.model,
    cores: cpus().length,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  print(`${machine.processor}, ${machine.cores} cores, ${machine.memoryGb} GB, Node ${machine.node}`);
  if (options.quick || options.matches) print("This is not the size of run that the targets are for.");

  const sections: (Outcome & { readonly name: Name; readonly loadAverage: number })[] = [];
  for (const name of names.length > 0 ? names : NAMES) {
    const [loadAverage = 0] = loadavg();
    print(`\n${name} (load average ${loadAverage.toFixed(1)} at the start)`);
    const outcome = await outcomeOf(SECTIONS[name], options);
    for (const finding of outcome.findings) print(printFinding(finding));
    if (outcome.skipped) print(`  SKIPPED: ${outcome.skipped}`);
    if (outcome.failed) print(`  FAILED: ${outcome.failed}`);
    sections.push({ name, loadAverage, ...outcome });
  }
  const targets = sections.flatMap(({ findings }) => findings.flatMap(({ target }) => target ?? []));
  print(`\n${targets.filter(({ met }) => met).length} of ${targets.length} targets met`);
  const report = json ? `${JSON.stringify({ machine, ...options, sections }, null, 2)}\n` : "";
  // A section that failed may have left timers behind.
  process.stdout.write(report, () => process.exit(sections.some(({ failed }) => failed) ? 1 : 0));
}

await new Command("npm run bench --")
  .description(
    "Measures Shadowdrop beside its baselines. A missed target is a finding; only a failed section is an error.",
  )
  .addArgument(new Argument("[sections...]", "what to measure; everything by default").choices(NAMES))
  .option("--quick", "small, short runs", false)
  .option("--matches <count>", "another number of matches for relay, capacity and cluster", matchCount)
  .option("--json", "write JSON to stdout, and the text to stderr", false)
  .action(run)
  .parseAsync();
