import { type ChallengeLink, compareMarks, type LinkAnswer } from "@shadowdrop/protocol";
import { playerName } from "../../game/players/player-link";
import { isolated } from "../../game/room/wording";
import { printGap, printMark } from "../../game/runs/modes";
import type { TimesRow } from "../../game/times/times-table";
import { t } from "../../ui/words";

/** The maker among the answers, best first. Equal marks share a rank. */
export function rowsOf({ mode, maker, answers, viewer }: ChallengeLink): TimesRow[] {
  const runs = [{ ...maker, tries: null }, ...answers].sort((a, b) => compareMarks(mode, a.mark, b.mark));
  return runs.map((run) => ({
    ...run,
    rank: runs.findIndex(({ mark }) => mark === run.mark) + 1,
    mark: printMark(mode, run.mark),
    isOwn: viewer !== null && run.player === viewer,
  }));
}

/** Who won between the maker and one friend, as the viewer would say it. */
export function verdictOf({ mode, maker, viewer }: ChallengeLink, answer: LinkAnswer): string {
  const [winner, loser] = answer.outcome === "lost" ? [maker, answer] : [answer, maker];
  const isViewer = ({ player }: typeof maker): boolean => viewer !== null && player === viewer;
  const [winnerName, loserName] = [isolated(playerName(winner.name)), isolated(playerName(loser.name))];
  if (answer.outcome === "drawn") {
    if (isViewer(answer)) return t("You drew with {name}.", { name: loserName });
    if (isViewer(maker)) return t("{name} drew with you.", { name: winnerName });
    return t("{first} drew with {second}.", { first: winnerName, second: loserName });
  }
  const margin = printGap(mode, winner.mark, loser.mark);
  if (isViewer(winner)) return t("You beat {name} by {margin}.", { name: loserName, margin });
  if (isViewer(loser)) return t("{name} beat you by {margin}.", { name: winnerName, margin });
  return t("{winner} beat {loser} by {margin}.", { winner: winnerName, loser: loserName, margin });
}
