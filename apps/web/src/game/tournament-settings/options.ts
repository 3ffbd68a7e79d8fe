import { CUTS, suggestedSwissStages, TOURNAMENT_LIMITS, type TournamentState } from "@shadowdrop/tournament";
import { t } from "../../ui/words";
import { attackOptions } from "../board/attack-options";
import type { FieldName } from "./fields";

export type Option = readonly [value: string, label: string, meaning?: string];

type Choice = Extract<FieldName, "format" | "cut" | "seeding" | "attack" | "arrival" | "overflow" | "rated">;

export function fixedOptions(): Record<Choice, readonly Option[]> {
  return {
    format: [
      ["swiss", t("tournament format|Swiss"), t("Everyone plays each stage, against someone on like points.")],
      ["knockout", t("tournament format|Knockout"), t("Lose a match and you are out.")],
      ["doubleKnockout", t("Double knockout"), t("Lose two matches and you are out.")],
      [
        "roundRobin",
        t("Round robin"),
        t("Everyone meets everyone. At most {most} entrants.", { most: TOURNAMENT_LIMITS.roundRobinEntrants }),
      ],
    ],
    cut: [
      ["", t("None"), t("The standings decide.")],
      ...CUTS.map((cut): Option => [String(cut), t("Top {count}", { count: cut }), t("They go on to a knockout.")]),
    ],
    seeding: [
      ["rating", t("By rating"), t("Chance orders those with none.")],
      ["random", t("At random")],
      ["hand", t("By hand"), t("You order the list of entrants.")],
    ],
    attack: attackOptions(),
    arrival: [
      ["instant", t("Instant"), t("Rows that are sent rise at once.")],
      ["queued", t("Queued"), t("Sent rows wait, and a clear cancels them.")],
    ],
    overflow: [
      ["keep", t("overflow|Keep"), t("Cells lifted out of the well come back.")],
      ["trim", t("overflow|Trim"), t("Cells lifted out of the well are gone.")],
    ],
    rated: [
      ["false", t("Unrated")],
      ["true", t("Rated"), t("Rounds between people move their ratings.")],
    ],
  };
}

/** The suggestion for the field, and each number that is no less than the stages begun. */
export function stageOptions(tournament: TournamentState | undefined): Option[] {
  const begun = tournament?.stages.filter(({ phase }) => phase === "swiss").length ?? 0;
  const count = (begun > 0 ? tournament?.field : tournament?.entrants.filter(({ out }) => !out))?.length ?? 0;
  const suggested = Math.max(begun, suggestedSwissStages(count));
  const advice =
    count < 2
      ? t("numbers of stages|4 suit 16 entrants, and 5 suit 32.")
      : t("number of stages|{suggested} suggested for {count, plural, one {# entrant} other {# entrants}}.", {
          suggested,
          count,
        });
  const numbers = Array.from({ length: TOURNAMENT_LIMITS.swissStages }, (_, index) => index + 1);
  return [
    ["", t("As suggested"), advice],
    ...numbers.filter((number) => number >= begun).map((number): Option => [String(number), String(number), advice]),
  ];
}
