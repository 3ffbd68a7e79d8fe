import type { TournamentState } from "@shadowdrop/tournament";
import { numeral, t } from "../../ui/words";

export interface Tiebreak {
  readonly figure: "opponentsMatchShare" | "scoreShare" | "opponentsScoreShare";
  readonly short: string;
  readonly name: string;
  /** Of its column, in full. */
  readonly heading: string;
}

/** In the order in which they rank. */
export function tiebreaks(): Tiebreak[] {
  return [
    {
      figure: "opponentsMatchShare",
      short: t("short for opponents|Opp."),
      name: t("Opponents' matches"),
      heading: t("Opponents' matches, in per cent"),
    },
    {
      figure: "scoreShare",
      short: t("short for rounds|Rnds"),
      name: t("Own rounds"),
      heading: t("Own rounds, in per cent"),
    },
    {
      figure: "opponentsScoreShare",
      short: t("short for opponents rounds|Opp. rnds"),
      name: t("Opponents' rounds"),
      heading: t("Opponents' rounds, in per cent"),
    },
  ];
}

/** A knockout ranks by how far each got, and by nothing else. */
export function ranksByPoints({ settings: { format } }: TournamentState): boolean {
  return format === "swiss" || format === "roundRobin";
}

export function percent(share: number): string {
  return numeral(100 * share, 1);
}
