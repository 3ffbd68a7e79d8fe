import { botWith } from "../src/bot";
import { type BotLevel, type Skill, skillOf } from "../src/level";
import { type Entrant, playSeries } from "../src/tournament";
import { EQUAL_PACE, rounds } from "./series";

const REQUIRED_SHARE = 0.7;
const NEIGHBOURS: readonly (readonly [BotLevel, BotLevel])[] = [
  [2, 1],
  [3, 2],
  [4, 3],
  [5, 4],
];

/** Prints one row, and returns the share of rounds that the challenger won. */
function report(title: string, challenger: Skill, holder: Skill): number {
  let thinkingMs = 0;
  const timed: Entrant = (seed) => {
    const bot = botWith(challenger, seed);
    return {
      inputsAt(board, opponent, timeMs) {
        const startedAt = performance.now();
        const inputs = bot.inputsAt(board, opponent, timeMs);
        thinkingMs += performance.now() - startedAt;
        return inputs;
      },
    };
  };
  const { wins, meanRoundMs, pieces } = playSeries(timed, (seed) => botWith(holder, seed), rounds);
  const seconds = Math.round(meanRoundMs / 1000);
  console.log(`| ${title} | ${wins} of ${rounds} | ${seconds} s | ${(thinkingMs / pieces).toFixed(1)} ms |`);
  return wins / rounds;
}

console.log("| Series | Wins | Mean round | Thinking a piece |\n|---|---|---|---|");
for (const [upper, lower] of NEIGHBOURS) {
  if (report(`${upper} against ${lower}`, skillOf(upper), skillOf(lower)) < REQUIRED_SHARE) process.exitCode = 1;
}
for (const [upper, lower] of NEIGHBOURS) {
  report(`${upper} against ${lower}, at equal pace`, skillOf(upper, EQUAL_PACE), skillOf(lower, EQUAL_PACE));
}
report("5 against 5 with its aim turned off", skillOf(5), { ...skillOf(5), aims: false });
if (process.exitCode) console.error(`A level won under ${REQUIRED_SHARE * 100}% of its rounds against the one below.`);
