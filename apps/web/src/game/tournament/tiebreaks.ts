import type { TournamentState } from "@shadowdrop/tournament";

/** In the order in which they rank. */
export const TIEBREAKS = [
  {
    figure: "opponentsMatchShare",
    short: "Opp.",
    name: "Opponents' matches",
    meaning: "the share of points that your opponents have won, on average. A harder path ranks higher.",
  },
  {
    figure: "scoreShare",
    short: "Rnds",
    name: "Own rounds",
    meaning: "the share of your rounds that you won. A drawn round counts a third.",
  },
  {
    figure: "opponentsScoreShare",
    short: "Opp. rnds",
    name: "Opponents' rounds",
    meaning: "that share for your opponents, on average.",
  },
] as const;

/** A knockout ranks by how far each got, and by nothing else. */
export function ranksByPoints({ settings: { format } }: TournamentState): boolean {
  return format === "swiss" || format === "roundRobin";
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}
