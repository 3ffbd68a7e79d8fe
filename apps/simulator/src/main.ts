import { Command, InvalidArgumentError } from "commander";
import { COUNTERS, type Counter, TOURNAMENT_COUNTERS } from "./run/coverage";
import { simulate } from "./simulate";
import { simulateTournament } from "./tournament/simulate";
import { World } from "./world/world";

const PROGRESS_EVERY = 500;

interface Options {
  readonly trace?: boolean;
  readonly tournaments?: boolean;
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Use a whole number of at most nine digits.");
  return Number(text);
}

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

async function run(count: number, first: number, { trace, tournaments }: Options): Promise<void> {
  const totals = new Map<Counter, number>();
  let failures = 0;
  for (let done = 1; done <= count; done++) {
    const seed = first + done - 1;
    const world = new World(seed, trace ? print : undefined);
    try {
      await (tournaments ? simulateTournament : simulate)(world);
    } catch (error) {
      failures++;
      print(`Seed ${seed} failed. ${trace && error instanceof Error ? error.stack : error}`);
      if (!trace) print(`  To trace it: npm run sim -- 1 ${seed}${tournaments ? " --tournaments" : ""} --trace`);
    }
    for (const [counter, times] of world.counts) totals.set(counter, (totals.get(counter) ?? 0) + times);
    if (done % PROGRESS_EVERY === 0 && done < count) print(`${done} seeds run, ${failures} failed`);
    // A seed never leaves the promise queue, so this is when output is flushed.
    await new Promise(setImmediate);
  }
  const { user, system } = process.cpuUsage();
  const counters = [...COUNTERS, ...(tournaments ? TOURNAMENT_COUNTERS : [])];
  print(counters.map((counter) => `${counter} ${totals.get(counter) ?? 0}`).join(", "));
  print(`${count - failures} of ${count} seeds passed, in ${((user + system) / 1e6).toFixed(1)} s of processor time`);
  process.exitCode = failures > 0 ? 1 : 0;
}

await new Command("npm run sim --")
  .description("Runs production clients and the relay through seeded faults, and checks that they agree.")
  .argument("[count]", "how many seeds to run", wholeNumber, 1000)
  .argument("[first]", "the first seed", wholeNumber, 1)
  .option("--tournaments", "make each seed a whole tournament, and not one room")
  .option("--trace", "print every fault, frame and log entry")
  .action(run)
  .parseAsync();
