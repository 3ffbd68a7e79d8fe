import type { Pair } from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { FinishCard } from "../../../game/local/finish-card";
import { isolated } from "../../../game/room/wording";
import { t } from "../../../ui/words";
import type { DuoGame } from "./duo-game";
import { type Match, winnerOf } from "./match";

/** How the latest round came out, or the match if that decided it. */
export function outcomeOf(match: Match, names: Pair<string>): string {
  const winner = match.rounds.at(-1)?.result?.winner ?? null;
  if (winner === null) return t("result|Draw");
  const name = isolated(names[winner]);
  return winnerOf(match) === null ? t("{name} won the round", { name }) : t("{name} took the match", { name });
}

interface ResultCardProps {
  readonly title: string;
  readonly rounds: readonly DuoGame[];
  readonly onWatch: (replay: Replay) => void;
  /** The buttons that lead on. */
  readonly children: ComponentChildren;
}

/** The figures and replay of the latest round, or of any before it. */
export function ResultCard({ title, rounds, onWatch, children }: ResultCardProps): VNode {
  const [chosen, setChosen] = useState(rounds.length - 1);
  const menu = rounds.length > 1 && (
    <select aria-label={t("Round")} value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
      {rounds.map((_round, index) => (
        <option key={index} value={index}>
          {t("Round {number}", { number: index + 1 })}
        </option>
      ))}
    </select>
  );
  return (
    <FinishCard game={rounds[chosen] as DuoGame} title={title} share={menu} onWatch={onWatch}>
      {children}
    </FinishCard>
  );
}
