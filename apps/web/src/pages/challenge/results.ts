import { type ChallengeLink, compareMarks, type LinkAnswer } from "@shadowdrop/protocol";
import { printGap, printMark } from "../../game/runs/modes";
import type { TimesRow } from "../../game/times/times-table";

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
  const [first, second] = [isViewer(winner) ? "You" : winner.name, isViewer(loser) ? "you" : loser.name];
  if (answer.outcome === "drawn") return `${first} drew with ${second}.`;
  return `${first} beat ${second} by ${printGap(mode, winner.mark, loser.mark)}.`;
}
