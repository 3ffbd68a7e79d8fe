import { statSync } from "node:fs";
import type { BotLevel } from "@shadowdrop/bot";
import { withPlainDigits } from "@shadowdrop/clock";
import { InvalidArgumentError } from "commander";
import { split } from "shlex";
import { botLevel } from "../flags";

export type PlayerArgument = { readonly level: BotLevel } | { readonly command: readonly [string, ...string[]] };

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Quotes group words as in a shell, but no shell runs, so nothing is expanded. */
function wordsOf(text: string): string[] {
  if (isFile(text)) return [text];
  try {
    // On Windows a backslash is part of a path.
    return split(process.platform === "win32" ? text.replaceAll("\\", "\\\\") : text);
  } catch {
    throw new InvalidArgumentError("It has a quote that is not closed, or ends in a backslash.");
  }
}

/** A number is a built-in level, and anything else a program's command. */
export function playerArgument(text: string): PlayerArgument {
  if (/^[\d.]+$/.test(withPlainDigits(text))) return { level: botLevel(text) };
  const [program, ...rest] = wordsOf(text);
  if (!program) throw new InvalidArgumentError("A player is a level or a program's command.");
  return { command: [program, ...rest] };
}
