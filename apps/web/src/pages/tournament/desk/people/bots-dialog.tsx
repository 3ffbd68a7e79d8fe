import { isIn, TOURNAMENT_LIMITS, type TournamentRequest } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { readCount } from "../../../../game/tournament-settings/typed-time";
import type { Closable } from "../../../../ui/dialog";
import type { DeskProps } from "../parts/desk-props";
import { NumberField, Prompt } from "../parts/prompt";

const LEVELS = ["1, the gentlest", "2", "3", "4", "5, the strongest"];
const USUAL_FIELD = 8;

export function BotsDialog({ live, onClose }: DeskProps & Closable): VNode {
  const count = live.tournament.entrants.filter(isIn).length;
  const read = (typed: (name: string) => string): TournamentRequest | string => {
    const upTo = readCount(typed("upTo"), count + 1, TOURNAMENT_LIMITS.entrants);
    if (upTo === null) return `Type a number above the ${count} who are in, up to ${TOURNAMENT_LIMITS.entrants}.`;
    return { type: "fillWithBots", upTo, level: Number(typed("level")) };
  };
  return (
    <Prompt live={live} title="Fill with bots" verb="Add bots" read={read} onClose={onClose}>
      <div class="desk-fields">
        <NumberField name="upTo" label="Entrants in all" usual={String(Math.max(USUAL_FIELD, count + 1))} />
        <label class="field">
          Level
          <select name="level">
            {LEVELS.map((label, index) => (
              <option key={label} value={index + 1}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p class="muted">To rehearse, or to even the field. They play real matches. At most {TOURNAMENT_LIMITS.bots}.</p>
    </Prompt>
  );
}
