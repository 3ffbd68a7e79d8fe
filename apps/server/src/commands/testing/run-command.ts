import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import type { Command } from "commander";
import { onTestFinished } from "vitest";
import type { Streams } from "../streams";

export function replayText(name = "Ann", secondAction = "receive"): string {
  const players = [
    { name, start: { rows: ["LLL....JJJ"], queue: "IO" }, actions: [[120, "hardDrop"]] },
    { name: "Ben", latenessMs: 1500, start: { queue: "IO" }, actions: [[200, secondAction]] },
  ];
  return JSON.stringify({
    format: "shadowdrop-replay",
    version: 1,
    seed: 1,
    players,
    result: { winner: 0, reason: "resign" },
  });
}

/** A folder with these files, which goes when the test ends. Returns a function that gives paths in it. */
export function folderWith(files: Record<string, string | Uint8Array>): (name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return (name = "") => join(folder, name);
}

export interface Surroundings {
  readonly input?: Iterable<Uint8Array>;
  readonly isTTY?: boolean;
}

export async function runCommand(create: (streams: Streams) => Command, args: string[], around: Surroundings = {}) {
  const [out, err]: Buffer[][] = [[], []];
  const collect = (chunks: Buffer[]) => {
    const stream = new Writable({
      write(chunk, _, done) {
        chunks.push(chunk);
        done();
      },
    });
    return Object.assign(stream, { isTTY: around.isTTY });
  };
  const streams: Streams = { stdin: Readable.from(around.input ?? []), stdout: collect(out), stderr: collect(err) };
  await create(streams).exitOverride().parseAsync(args, { from: "user" });
  const bytes = Buffer.concat(out);
  return { exitCode: streams.exitCode ?? 0, bytes, stdout: String(bytes), stderr: String(Buffer.concat(err)) };
}
