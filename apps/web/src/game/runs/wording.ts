import { compareMarks, type RunMode } from "@shadowdrop/protocol";
import { printDay, printTries } from "../times/wording";
import { printGap, printMark } from "./modes";
import type { Ranking, UnrankedCause } from "./ranking";
import type { Rival } from "./shadow";

/** For the bar over a game, and for its result. */
const CAUSES: Readonly<Record<UnrankedCause, readonly [short: string, long: string]>> = {
  paused: ["paused", "the game was paused."],
  resumed: ["resumed", "the game was paused and saved."],
  offline: ["offline", "the server could not be reached when the game began."],
  late: ["no answer", "the server had not answered when the game began."],
  unsent: ["not sent", "the run could not be delivered in time."],
  refused: ["refused", "the server refused it."],
};

export function rankingLabel(ranking: Ranking): string {
  if (ranking.state === "unranked") return `Unranked: ${CAUSES[ranking.cause][0]}`;
  return ranking.state === "asking" ? "" : "Ranked";
}

/** What became of a finished run. */
export function rankingSentence(ranking: Ranking, mode: RunMode): string {
  if (ranking.state === "unranked") {
    const { cause, problem } = ranking;
    return cause === "refused" ? `Unranked. ${problem}` : `Unranked: ${CAUSES[cause][1]}`;
  }
  if (ranking.state !== "entered")
    return ranking.state === "retrying" ? "No answer yet. Sending the run again…" : "Sending the run…";
  const { rank, weekRank, isBest, bestMs, tries } = ranking.result;
  const place = ranking.day
    ? `${rank} on ${printDay(ranking.day)}, after ${printTries(tries)}`
    : `${weekRank} this week, ${rank} of all time`;
  return isBest ? `Number ${place}.` : `Your best is ${printMark(mode, bestMs)}: number ${place}.`;
}

/** A mark against that of the shadow, which may be the player's own run. */
export function raceSentence(mode: RunMode, mark: number, { name, mark: theirs }: Rival): string {
  const order = compareMarks(mode, mark, theirs);
  if (order === 0) return `Level with ${name}.`;
  return `${printGap(mode, mark, theirs)} ${order < 0 ? "ahead of" : "behind"} ${name}.`;
}
