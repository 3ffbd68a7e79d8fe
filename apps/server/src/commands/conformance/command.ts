import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withPlainDigits } from "@shadowdrop/clock";
import { Command, InvalidArgumentError } from "commander";
import { causeOf } from "../replay-files";
import { printable, type Streams, write } from "../streams";
import { Progress } from "../verify-progress";
import type { SuiteOptions } from "./suite";

const MOST_ROUNDS = 10_000;

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    const digits = withPlainDigits(text);
    if (/^\d+$/.test(digits) && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** Resolves to the number of replays. The verdicts come last, so a suite that was cut short has none. */
async function writeSuite(folder: string, options: SuiteOptions, progress: Progress): Promise<number> {
  // Only this command needs fast-check, so a server never loads it.
  const { readmeOf, replaysOf } = await import("./suite");
  const save = (file: string, text: string): Promise<void> => writeFile(join(folder, file), text, { flag: "wx" });
  await mkdir(join(folder, "replays"));
  const verdicts: string[] = [];
  for (const { file, text, verdict, total } of replaysOf(options)) {
    await save(file, text);
    verdicts.push(`${verdict}\n`);
    progress.update(verdicts.length, total);
  }
  await save("README.md", readmeOf(options));
  await save("verdicts.jsonl", verdicts.join(""));
  return verdicts.length;
}

async function isEmptyFolder(folder: string): Promise<boolean> {
  await mkdir(folder, { recursive: true });
  return (await readdir(folder)).every((name) => name.startsWith("."));
}

export function conformanceCommand(streams: Streams = process, now: () => number = () => performance.now()): Command {
  async function fail(folder: string, cause: string): Promise<void> {
    await write(streams.stderr, `error: ${printable(folder)}: ${cause}\n`);
    streams.exitCode = 1;
  }
  return new Command("conformance")
    .summary("write test cases for a port of the rules")
    .description(
      "Write replays that exercise every rule, valid and not, with their verdicts and a README on the format.",
    )
    .argument("<folder>", "where to write them: a new or empty folder")
    .option(
      "--seed <number>",
      "picks the whole rounds; the same seed gives the same bytes",
      wholeNumber(2 ** 32 - 1),
      1,
    )
    .option("--rounds <count>", "how many whole rounds follow the written cases", wholeNumber(MOST_ROUNDS), 80)
    .action(async (folder: string, options: SuiteOptions) => {
      const progress = new Progress(streams.stderr, now);
      try {
        if (!(await isEmptyFolder(folder))) return await fail(folder, "it is not empty, and nothing is ever replaced");
        const count = await writeSuite(folder, options, progress).finally(() => progress.erase());
        await write(
          streams.stdout,
          `Wrote ${count} replays and their verdicts. Begin with ${printable(join(folder, "README.md"))}\n`,
        );
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).syscall) throw error;
        await fail(folder, `cannot write there: ${causeOf(error)}`);
      }
    });
}
