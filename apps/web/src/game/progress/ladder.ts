import { BOT_LEVELS, type BotLevel } from "@shadowdrop/bot";
import type { Progress } from "@shadowdrop/protocol";

export type Level = (typeof BOT_LEVELS)[number];

/** About how much rating lies between one level and the next. A guide, and not a measurement: bots have no rating. */
const RATING_STEP = 200;
/** Level 2 is for those around 1500, where everyone starts. */
const LEVEL_2_FROM = 1400;

export interface BotRecord {
  readonly won: number;
  readonly lost: number;
}

/** On all the player's devices together. */
export function recordAgainst({ tallies }: Progress, level: BotLevel): BotRecord {
  const total = (outcome: keyof BotRecord): number =>
    tallies.reduce((sum, tally) => sum + (tally[outcome][level - 1] ?? 0), 0);
  return { won: total("won"), lost: total("lost") };
}

function levelNearest(number: number): Level {
  return BOT_LEVELS[Math.max(1, Math.min(number, BOT_LEVELS.length)) - 1] as Level;
}

/** The one above the highest that has been beaten, as long as there is one. */
export function nextLevel(progress: Progress): Level {
  const beaten = BOT_LEVELS.filter(({ level }) => recordAgainst(progress, level).won > 0);
  return levelNearest((beaten.at(-1)?.level ?? 0) + 1);
}

/** A bot of about the player's strength: by their rating, or without one by the ladder. */
export function levelFor(rating: number | null, progress: Progress): Level {
  return rating === null ? nextLevel(progress) : levelNearest(2 + Math.floor((rating - LEVEL_2_FROM) / RATING_STEP));
}
