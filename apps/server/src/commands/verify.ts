import type { Readable } from "node:stream";
import { reviewReplay } from "@shadowdrop/bot";
import { decodeReplay, verifyBytes } from "@shadowdrop/replay";
import { Command, Option } from "commander";
import { type Listed, listReplays, readReplayBytes, unreadable } from "./replay-files";
import { type Streams, write } from "./streams";
import { Progress } from "./verify-progress";
import { describeVerdict, type FileVerdict, verdictLine } from "./verify-report";

interface VerifyOptions {
  readonly json?: boolean;
  readonly boards?: boolean;
  readonly review?: boolean;
}

type OnReviewProgress = (share: number) => void;

function verdictOf(file: string, bytes: Uint8Array, reviewing: OnReviewProgress | null): FileVerdict {
  const verdict = { file, ...verifyBytes(bytes) };
  if (!reviewing || !verdict.valid) return verdict;
  const decoded = decodeReplay(bytes);
  return decoded.ok ? { ...verdict, review: reviewReplay(decoded.replay, reviewing) } : verdict;
}

async function judge(
  { file, error }: Listed,
  stdin: Readable,
  reviewing: OnReviewProgress | null,
): Promise<FileVerdict> {
  if (error) return { file, valid: false, error };
  return readReplayBytes(file, stdin).then(
    (bytes) => verdictOf(file, bytes, reviewing),
    (cause) => ({ file, valid: false, error: unreadable(cause) }),
  );
}

/** Resolves to whether every file was checked and found valid. */
async function verify(names: string[], options: VerifyOptions, streams: Streams, progress: Progress): Promise<boolean> {
  const { stdin, stdout } = streams;
  const files = (await Promise.all(names.map(listReplays))).flat();
  let refused = 0;
  for (const [done, listed] of files.entries()) {
    progress.update(done, files.length);
    const reviewing: OnReviewProgress = (share) => progress.update(done + share, files.length);
    const verdict = await judge(listed, stdin, options.review ? reviewing : null);
    if (!verdict.valid) refused++;
    const text = options.json ? verdictLine(verdict) : describeVerdict(verdict, options.boards ?? false);
    if (stdout.isTTY) progress.erase();
    if (!(await write(stdout, `${text}\n`))) return false;
  }
  progress.erase();
  if (files.length > 1 && !options.json) await write(stdout, `${files.length - refused} valid, ${refused} not valid\n`);
  return refused === 0;
}

export function verifyCommand(streams: Streams = process, now: () => number = () => performance.now()): Command {
  return new Command("verify")
    .summary("check replays")
    .description("Play replays again from their seeds and actions. The exit code is 1 unless every one is valid.")
    .argument("<files...>", "replays of either form, folders of them, or - for standard input")
    .option("--json", "print one line of JSON for each file")
    .addOption(new Option("--boards", "draw the final boards").conflicts("json"))
    .option("--review", "add each player's figures, and their costliest placements by the strongest bot's judgement")
    .action(async (names: string[], options: VerifyOptions) => {
      streams.exitCode = (await verify(names, options, streams, new Progress(streams.stderr, now))) ? 0 : 1;
    });
}
