import { isIn, TOURNAMENT_LIMITS, type TournamentRequest } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { readCount } from "../../../../game/tournament-settings/typed-time";
import type { Closable } from "../../../../ui/dialog";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { NumberField, Prompt } from "../parts/prompt";

const USUAL_FIELD = 8;

export function BotsDialog({ live, onClose }: DeskProps & Closable): VNode {
  const count = live.tournament.entrants.filter(isIn).length;
  const levels = [t("level of a bot|1, the gentlest"), "2", "3", "4", t("level of a bot|5, the strongest")];
  const read = (typed: (name: string) => string): TournamentRequest | string => {
    const upTo = readCount(typed("upTo"), count + 1, TOURNAMENT_LIMITS.entrants);
    if (upTo === null)
      return t("Type a number above the {count} who are in, up to {most}.", {
        count,
        most: TOURNAMENT_LIMITS.entrants,
      });
    return { type: "fillWithBots", upTo, level: Number(typed("level")) };
  };
  return (
    <Prompt live={live} title={t("Fill with bots")} verb={t("Add bots")} read={read} onClose={onClose}>
      <div class="desk-fields">
        <NumberField name="upTo" label={t("Entrants in all")} usual={String(Math.max(USUAL_FIELD, count + 1))} />
        <label class="field">
          {t("Level")}
          <select name="level">
            {levels.map((label, index) => (
              <option key={index} value={index + 1}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p class="muted">
        {t("To rehearse, or to even the field. They play real matches. At most {most}.", {
          most: TOURNAMENT_LIMITS.bots,
        })}
      </p>
    </Prompt>
  );
}
