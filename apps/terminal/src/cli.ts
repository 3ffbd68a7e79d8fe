#!/usr/bin/env node
import { BOT_LEVELS, type BotLevel, isBotLevel } from "@shadowdrop/bot";
import { withPlainDigits } from "@shadowdrop/clock";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../package.json";
import { Failure } from "./failure";
import { harmless } from "./screen/text";
import { type VisitOptions, visit } from "./visit";

function botLevel(text: string): BotLevel {
  const level = Number(withPlainDigits(text));
  if (!isBotLevel(level)) throw new InvalidArgumentError(`A level is from 1 to ${BOT_LEVELS.length}.`);
  return level;
}

function pace(text: string): number {
  const piecesPerSecond = Number(withPlainDigits(text));
  if (piecesPerSecond >= 0.1 && piecesPerSecond <= 20) return piecesPerSecond;
  throw new InvalidArgumentError("A pace is from 0.1 to 20 pieces a second.");
}

function roundCount(text: string): number {
  const digits = withPlainDigits(text);
  if (!/^0*[1-9]\d*$/.test(digits)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(digits);
}

async function run(link: string, tbpArguments: string[], flags: Omit<VisitOptions, "tbpArguments">): Promise<void> {
  if (tbpArguments.length > 0 && flags.tbp === undefined) {
    throw new Failure(`"${tbpArguments[0]}" is one argument too many: only --tbp takes more.`);
  }
  if (flags.pace !== undefined && flags.bot === undefined && flags.tbp === undefined) {
    throw new Failure("--pace needs --bot or --tbp.");
  }
  process.exitCode = await visit(link, { ...flags, tbpArguments });
}

const program = new Command("shadowdrop-terminal")
  .description("Play or watch a Shadowdrop room, or seat a bot in it")
  .version(version)
  .argument("<link>", "the room's link, such as http://localhost:3000/r/ABC234")
  .argument("[arguments...]", "for the --tbp program, after --")
  .option("-n, --name <name>", "your name in the room")
  .addOption(new Option("-w, --watch", "do not take a seat").conflicts(["bot", "tbp"]))
  .addOption(new Option("--bot <level>", "seat the built-in bot, level 1 to 5").argParser(botLevel).conflicts("tbp"))
  .option("--tbp <program>", "seat a program that speaks the Tetris Bot Protocol")
  .option("--pace <pieces>", "the bot's pieces a second (its level's own, or 2 for --tbp)", pace)
  .option("--rounds <count>", "leave after this many rounds", roundCount)
  .showHelpAfterError("Run it with --help for the options.")
  .action(run);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`shadowdrop-terminal: ${error.message.split("\n").map(harmless).join("\n  ")}`);
  process.exitCode = 1;
}
// A socket to a server that has gone quiet would hold the process for half a minute.
process.stdout.write("", () => process.exit());
