import { ARRIVAL_RULES } from "@shadowdrop/engine";
import { botWith } from "../src/bot";
import { skillOf } from "../src/level";
import { playSeries } from "../src/tournament";
import { EQUAL_PACE, rounds } from "./series";

const LONGEST_ROUND_MS = 300_000;

const seconds = (ms: number): string => `${Math.round(ms / 1000)} s`;

console.log("| Level | Arrival | The builder wins | Mean round | Longest |\n|---|---|---|---|---|");
for (const level of [4, 5] as const) {
  for (const arrival of ARRIVAL_RULES) {
    const builder = skillOf(level, EQUAL_PACE);
    const { wins, meanRoundMs, longestRoundMs } = playSeries(
      (seed) => botWith(builder, seed),
      (seed) => botWith({ ...builder, buildingBeam: 0 }, seed),
      rounds,
      { attack: "bonus", arrival },
    );
    console.log(
      `| ${level} | ${arrival} | ${wins} of ${rounds} | ${seconds(meanRoundMs)} | ${seconds(longestRoundMs)} |`,
    );
    if (wins <= rounds / 2 || longestRoundMs > LONGEST_ROUND_MS) process.exitCode = 1;
  }
}
if (process.exitCode) console.error("Building did not win, or a round took over five minutes.");
