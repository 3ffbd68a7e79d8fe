import { compareMarks, type RunMode } from "@shadowdrop/protocol";
import { t } from "../../ui/words";
import { printDay } from "../times/wording";
import { printGap, printMark } from "./modes";
import type { Ranking, UnrankedCause } from "./ranking";
import type { Rival } from "./shadow";

/** For the bar over a game, and for its result. */
const causes = (): Readonly<Record<UnrankedCause, readonly [short: string, long: string]>> => ({
  paused: [t("Unranked: paused"), t("Unranked: the game was paused.")],
  resumed: [t("Unranked: resumed"), t("Unranked: the game was paused and saved.")],
  offline: [t("Unranked: offline"), t("Unranked: the server could not be reached when the game began.")],
  late: [t("Unranked: no answer"), t("Unranked: the server had not answered when the game began.")],
  unsent: [t("Unranked: not sent"), t("Unranked: the run could not be delivered in time.")],
  refused: [t("Unranked: refused"), t("Unranked.")],
});

export function rankingLabel(ranking: Ranking): string {
  if (ranking.state === "unranked") return causes()[ranking.cause][0];
  return ranking.state === "asking" ? "" : t("Ranked");
}

/** What became of a finished run. */
export function rankingSentence(ranking: Ranking, mode: RunMode): string {
  if (ranking.state === "unranked") {
    const { cause, problem } = ranking;
    return causes()[cause][1] + (cause === "refused" ? ` ${problem}` : "");
  }
  if (ranking.state !== "entered")
    return ranking.state === "retrying" ? t("No answer yet. Sending the run again…") : t("Sending the run…");
  const { rank, weekRank, isBest, bestMs, tries } = ranking.result;
  const place = ranking.day
    ? t("{rank} on {day}, after {tries, plural, one {# try} other {# tries}}", {
        rank,
        day: printDay(ranking.day),
        tries,
      })
    : t("{weekRank} this week, {rank} of all time", { weekRank: weekRank ?? rank, rank });
  return isBest
    ? t("in a ranking|Number {place}.", { place })
    : t("Your best is {time}: number {place}.", { time: printMark(mode, bestMs), place });
}

/** A mark against that of the shadow, which may be the player's own run. */
export function raceSentence(mode: RunMode, mark: number, { name, mark: theirs }: Rival): string {
  const order = compareMarks(mode, mark, theirs);
  if (order === 0) return t("Level with {name}.", { name });
  const gap = printGap(mode, mark, theirs);
  return order < 0 ? t("{gap} ahead of {name}.", { gap, name }) : t("{gap} behind {name}.", { gap, name });
}
