#!/usr/bin/env node
import { LIMITS } from "@shadowdrop/protocol";
import { Command, Option } from "commander";
import { version } from "../package.json";
import { Failure, warn } from "./failure";
import { botLevel, clockTime, pace, ruleOptions, wholeNumber } from "./flags";
import { seriesCommand } from "./series/command";
import { type VisitOptions, visit } from "./visit";

const HOST_OPTIONS = [
  new Option("--public", "list the room in the lobby"),
  new Option("--rated", "rate its rounds"),
  new Option("--first-to <wins>", "play matches to this many wins").argParser(wholeNumber(1, LIMITS.firstTo)),
  ...ruleOptions(),
];

async function run(link: string, tbpArguments: string[], flags: Omit<VisitOptions, "tbpArguments">): Promise<void> {
  if (tbpArguments.length > 0 && flags.tbp === undefined) {
    throw new Failure(`"${tbpArguments[0]}" is one argument too many: only --tbp takes more.`);
  }
  if (flags.pace !== undefined && flags.bot === undefined && flags.tbp === undefined) {
    throw new Failure("--pace needs --bot or --tbp.");
  }
  if (flags.trace !== undefined && flags.tbp === undefined) throw new Failure("--trace needs --tbp.");
  const hostOption = HOST_OPTIONS.find((option) => option.attributeName() in flags);
  if (hostOption && !flags.open) throw new Failure(`${hostOption.long} needs --open.`);
  process.exitCode = await visit(link, { ...flags, tbpArguments });
}

const program = new Command("shadowdrop-terminal")
  .description("Play or watch Shadowdrop, seat a bot, or play a series between two bots")
  .version(version)
  .argument("<link>", "a room's or a tournament's link, such as http://localhost:3000/r/ABC234, or a server's address")
  .argument("[arguments...]", "for the --tbp program, after --")
  .option("--open", "open a room on that server")
  .addOption(new Option("--quick", "find a quick match on that server").conflicts(["open", "watch", "clock"]))
  .addOption(new Option("-w, --watch", "do not take a seat, or enter a tournament").conflicts(["bot", "tbp", "clock"]))
  .option("--clock <time>", "set the table clock, such as to 10 or 7:30", clockTime)
  .option("--rounds <count>", "leave after this many rounds", wholeNumber(1))
  .optionsGroup("Who you are:")
  .option("-n, --name <name>", "your name, which the server remembers")
  .option("--identity <label>", "be the guest who is kept under this label")
  .addOption(new Option("--new-guest", "be a new guest, who is not kept").conflicts("identity"))
  .optionsGroup("Bots:")
  .addOption(new Option("--bot <level>", "seat the built-in bot, level 1 to 5").argParser(botLevel).conflicts("tbp"))
  .option("--tbp <program>", "seat a program that speaks the Tetris Bot Protocol")
  .option("--pace <pieces>", "the bot's pieces a second (its level's own, or 2 for --tbp)", pace)
  .option("--trace <file>", "add the lines to and from the program to this file")
  .optionsGroup("With --open:")
  .addCommand(seriesCommand())
  // The series has options of the same names.
  .enablePositionalOptions()
  .hook("preSubcommand", (command) => {
    if (Object.keys(command.opts()).length > 0) throw new Failure('Options go after the word "series".');
  })
  .showHelpAfterError("Run it with --help for the options.")
  .action(run);
for (const option of HOST_OPTIONS) program.addOption(option);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  process.exitCode = 1;
}
// A socket to a server that has gone quiet would hold the process for half a minute.
process.stderr.write("", () => process.stdout.write("", () => process.exit()));
