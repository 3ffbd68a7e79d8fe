import { rename, rm, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import {
  decodeReplay,
  encodeBinary,
  encodeText,
  MAX_REPLAY_BYTES,
  REPLAY_EXTENSIONS,
  type ReplayForm,
} from "@shadowdrop/replay";
import { Command, Option } from "commander";
import { causeOf, formOfName, readReplayBytes, STANDARD_STREAM, unreadable } from "./replay-files";
import { printable, type Streams, write } from "./streams";

interface ConvertOptions {
  readonly to?: ReplayForm;
  readonly force?: boolean;
}

class ConvertFailure extends Error {}

function besideInput(input: string, form: ReplayForm): string {
  if (input === STANDARD_STREAM) return STANDARD_STREAM;
  return input.slice(0, input.length - extname(input).length) + REPLAY_EXTENSIONS[form];
}

/** The old file stays whole until the new one is, since it may be the input itself. */
async function replace(file: string, bytes: Uint8Array): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

async function save(file: string, bytes: Uint8Array, force: boolean): Promise<void> {
  try {
    await (force ? replace(file, bytes) : writeFile(file, bytes, { flag: "wx" }));
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new ConvertFailure(
      `${file}: ${exists ? "it exists; --force replaces it" : `cannot write it: ${causeOf(error)}`}`,
    );
  }
}

async function convert(
  input: string,
  named: string | undefined,
  options: ConvertOptions,
  streams: Streams,
): Promise<void> {
  const source = await readReplayBytes(input, streams.stdin).catch((error) => {
    throw new ConvertFailure(`${input}: ${unreadable(error).message}`);
  });
  const decoded = decodeReplay(source);
  if (!decoded.ok) throw new ConvertFailure(`${input}: ${decoded.error.message}`);

  const form = options.to ?? formOfName(named ?? "") ?? (decoded.form === "text" ? "binary" : "text");
  const bytes =
    form === "binary"
      ? encodeBinary(decoded.replay)
      : Buffer.from(encodeText(decoded.replay).split("\n").map(printable).join("\n"));
  if (bytes.length > MAX_REPLAY_BYTES) {
    throw new ConvertFailure(`${input}: its ${form} form would be ${bytes.length} bytes, too large to be read back`);
  }

  const output = named ?? besideInput(input, form);
  if (output !== STANDARD_STREAM) {
    await save(output, bytes, options.force ?? false);
    await write(streams.stderr, `Wrote ${printable(output)} (${form}, ${bytes.length} bytes)\n`);
  } else if (form === "binary" && streams.stdout.isTTY) {
    throw new ConvertFailure("the binary form cannot be shown in a terminal; name a file, or redirect the output");
  } else {
    await write(streams.stdout, bytes);
  }
}

export function convertCommand(streams: Streams = process): Command {
  const to = new Option("--to <form>", "the form to write (default: by the output's extension, else the other form)");
  return new Command("convert")
    .summary("change a replay's form")
    .description("Write a text replay in the binary form, or a binary one as text.")
    .argument("<input>", "a replay of either form, or - for standard input")
    .argument("[output]", "the file to write, or - for standard output (default: beside the input)")
    .addOption(to.choices(Object.keys(REPLAY_EXTENSIONS)))
    .option("-f, --force", "replace the output if it exists")
    .action(async (input: string, output: string | undefined, options: ConvertOptions) => {
      try {
        await convert(input, output, options, streams);
      } catch (error) {
        if (!(error instanceof ConvertFailure)) throw error;
        await write(streams.stderr, `error: ${printable(error.message)}\n`);
        streams.exitCode = 1;
      }
    });
}
