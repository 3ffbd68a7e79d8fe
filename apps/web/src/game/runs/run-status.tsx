import type { Board } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import type { LocalGame } from "../local/local-game";
import { MODES, modeOf } from "./modes";
import type { Ranking } from "./ranking";
import type { Shadow } from "./shadow";
import { rankingLabel } from "./wording";

interface RunStatusProps {
  readonly game: LocalGame;
  readonly ranking: Ranking | null;
  readonly shadow: Shadow | null;
}

/** What is left to clear, for the player and for a shadow that their stack may hide, and whether the run is ranked. */
export function RunStatus({ game, ranking, shadow }: RunStatusProps): VNode | null {
  const { left } = MODES[modeOf(game)];
  const countOf = (board: Board): number => left?.count(board) ?? board.score;
  const ownNow = (): number => countOf(game.board);
  const theirsAt = (nowMs: number): number | null => shadow && countOf(shadow.boardAt(game.elapsedMs(nowMs)));
  const [own, setOwn] = useState(ownNow);
  const [theirs, setTheirs] = useState<number | null>(null);
  useFrames((nowMs) => {
    setOwn(ownNow());
    setTheirs(theirsAt(nowMs));
  });
  if (!left && !shadow) return null;
  return (
    <p class="run-status">
      {left && <span>{left.print(own, <b>{own}</b>)}</span>}
      {shadow && (
        <span class="run-rival">
          <bdi>{shadow.rival.name}</bdi> <b>{theirs}</b>
        </span>
      )}
      {ranking && (
        <span class={ranking.state === "unranked" ? "unranked" : undefined} aria-live="polite">
          {rankingLabel(ranking)}
        </span>
      )}
    </p>
  );
}
