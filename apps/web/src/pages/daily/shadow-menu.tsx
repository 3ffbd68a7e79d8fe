import type { ChallengeBoard } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { printTime } from "../../game/times/wording";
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
    next: above ? `Next better: ${above.name}, ${printTime(above.timeMs)}` : "Your best, while you lead",
    own: entry && `Your best, ${printTime(entry.timeMs)}`,
    picked: picked && `${picked.name}, ${printTime(picked.timeMs)}`,
    none: "Nobody",
  };
  return (
    <label class="field">
      Your shadow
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
