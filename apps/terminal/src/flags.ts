import { BOT_LEVELS, type BotLevel, isBotLevel } from "@shadowdrop/bot";
import { withPlainDigits } from "@shadowdrop/clock";
import { ARRIVAL_RULES, ATTACK_RULES, OVERFLOW_RULES } from "@shadowdrop/engine";
import { InvalidArgumentError, Option } from "commander";
import { CLOCK_TIME_HINT, parseClockTime } from "./clock-time";

export function botLevel(text: string): BotLevel {
  const level = Number(withPlainDigits(text));
  if (!isBotLevel(level)) throw new InvalidArgumentError(`A level is from 1 to ${BOT_LEVELS.length}.`);
  return level;
}

export function pace(text: string): number {
  const piecesPerSecond = Number(withPlainDigits(text));
  if (piecesPerSecond >= 0.1 && piecesPerSecond <= 20) return piecesPerSecond;
  throw new InvalidArgumentError("A pace is from 0.1 to 20 pieces a second.");
}

export function wholeNumber(least: number, most = Number.POSITIVE_INFINITY): (text: string) => number {
  const range = Number.isFinite(most) ? ` from ${least} to ${most}` : `, ${least} or more`;
  return (text) => {
    const digits = withPlainDigits(text);
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export function clockTime(text: string): number {
  const ms = parseClockTime(text);
  if (ms === null) throw new InvalidArgumentError(CLOCK_TIME_HINT);
  return ms;
}

/** Each is named as the field of `Rules` that it sets. */
export function ruleOptions(): Option[] {
  return [
    new Option("--overflow <rule>", "what becomes of cells lifted out of sight").choices(OVERFLOW_RULES),
    new Option("--arrival <rule>", "when received rows rise").choices(ARRIVAL_RULES),
    new Option("--attack <rule>", "how many rows a clear sends").choices(ATTACK_RULES),
  ];
}
