import { CUTS, suggestedSwissStages, TOURNAMENT_LIMITS, type TournamentState } from "@shadowdrop/tournament";
import { attackOptions } from "../board/attack-options";
import type { FieldName } from "./fields";

export type Option = readonly [value: string, label: string, meaning?: string];

export const OPTIONS = {
  format: [
    ["swiss", "Swiss", "Everyone plays each stage, against someone on like points."],
    ["knockout", "Knockout", "Lose a match and you are out."],
    ["doubleKnockout", "Double knockout", "Lose two matches and you are out."],
    ["roundRobin", "Round robin", `Everyone meets everyone. At most ${TOURNAMENT_LIMITS.roundRobinEntrants} entrants.`],
  ],
  cut: [
    ["", "None", "The standings decide."],
    ...CUTS.map((cut): Option => [String(cut), `Top ${cut}`, "They go on to a knockout."]),
  ],
  seeding: [
    ["rating", "By rating", "Chance orders those with none."],
    ["random", "At random"],
    ["hand", "By hand", "You order the list of entrants."],
  ],
  attack: attackOptions(),
  arrival: [
    ["instant", "Instant", "Rows that are sent rise at once."],
    ["queued", "Queued", "Sent rows wait, and a clear cancels them."],
  ],
  overflow: [
    ["keep", "Keep", "Cells lifted out of the well come back."],
    ["trim", "Trim", "Cells lifted out of the well are gone."],
  ],
  rated: [
    ["false", "Unrated"],
    ["true", "Rated", "Rounds between people move their ratings."],
  ],
} as const satisfies Partial<Record<FieldName, readonly Option[]>>;

/** The suggestion for the field, and each number that is no less than the stages begun. */
export function stageOptions(tournament: TournamentState | undefined): Option[] {
  const begun = tournament?.stages.filter(({ phase }) => phase === "swiss").length ?? 0;
  const count = (begun > 0 ? tournament?.field : tournament?.entrants.filter(({ out }) => !out))?.length ?? 0;
  const suggested = Math.max(begun, suggestedSwissStages(count));
  const advice = count < 2 ? "4 suit 16 entrants, and 5 suit 32." : `${suggested} suggested for ${count} entrants.`;
  const numbers = Array.from({ length: TOURNAMENT_LIMITS.swissStages }, (_, index) => index + 1);
  return [
    ["", "As suggested", advice],
    ...numbers.filter((number) => number >= begun).map((number): Option => [String(number), String(number), advice]),
  ];
}
