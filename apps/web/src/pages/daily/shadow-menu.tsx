import type { ChallengeBoard } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { printTime } from "../../game/times/wording";
import { t } from "../../ui/words";
import { entryFor, type ShadowChoice } from "./rivals";

interface ShadowMenuProps {
  readonly table: ChallengeBoard;
  readonly choice: ShadowChoice;
  readonly onChoose: (choice: ShadowChoice) => void;
}

export function ShadowMenu({ table, choice, onChoose }: ShadowMenuProps): VNode {
  const { above, entry } = table.own;
  const picked = typeof choice === "object" && entryFor(choice, table);
  const options = {
    next: above
      ? t("Next better: {name}, {time}", { name: above.name, time: printTime(above.timeMs) })
      : t("Your best, while you lead"),
    own: entry && t("Your best, {time}", { time: printTime(entry.timeMs) }),
    picked: picked && `${picked.name}, ${printTime(picked.timeMs)}`,
    none: t("Nobody"),
  };
  return (
    <label class="field">
      {t("Your shadow")}
      <select
        value={typeof choice === "object" ? "picked" : choice}
        onChange={({ currentTarget: { value } }) => value !== "picked" && onChoose(value as ShadowChoice)}
      >
        {Object.entries(options).map(
          ([value, text]) =>
            text && (
              <option key={value} value={value}>
                {text}
              </option>
            ),
        )}
      </select>
    </label>
  );
}
