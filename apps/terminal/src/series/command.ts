import { ROUND_LIMIT_MS } from "@shadowdrop/engine";
import { Command, InvalidArgumentError } from "commander";
import { pace, ruleOptions, wholeNumber } from "../flags";
import { ANSWER_WITHIN_MS } from "../tbp/program";
import { type PlayerArgument, playerArgument } from "./player-argument";
import { runSeries, type SeriesOptions } from "./series";

const MOST_ROUNDS = 100_000;

function roundCount(text: string): number {
  const rounds = wholeNumber(2, MOST_ROUNDS)(text);
  if (rounds % 2 !== 0) throw new InvalidArgumentError("It must be even, as each seed is played from both seats.");
  return rounds;
}

export function seriesCommand(): Command {
  const command = new Command("series")
    .description("Play a series between two bots, with no server")
    .argument("<first>", 'a level from 1 to 5, or a program\'s command, such as "node bot.mjs"', playerArgument)
    .argument("<second>", "the same", playerArgument)
    .option("--rounds <count>", "an even number: each seed is played from both seats", roundCount, 20)
    .option("--seed <number>", "the first seed", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--pace <pieces>", "pieces a second for both (a level's own, and 2 for a program)", pace);
  for (const option of ruleOptions()) command.addOption(option);
  return command
    .option("--limit <seconds>", "the game time at which a round is drawn", wholeNumber(1, ROUND_LIMIT_MS / 1000), 600)
    .option("--think <ms>", "real time that a program gets before it is asked for a move", wholeNumber(0, 60_000), 0)
    .option("--timeout <seconds>", "real time in which it must answer", wholeNumber(1, 3600), ANSWER_WITHIN_MS / 1000)
    .option("--replays <folder>", "save each round's replay there")
    .option("--trace <file>", "add the lines to and from the programs to this file")
    .option("--json", "print the result as JSON")
    .showHelpAfterError("Run it with series --help for the options.")
    .action(async (first: PlayerArgument, second: PlayerArgument, options: SeriesOptions) => {
      process.exitCode = await runSeries([first, second], options);
    });
}
