import type { Replay } from "@shadowdrop/replay";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/words";
import { Card } from "./card";
import type { LocalRound } from "./local-round";

const Summary = lazy(async () => (await import("../summary/summary")).Summary);
const Downloads = lazy(async () => (await import("../replay-file/downloads")).Downloads);

interface FinishCardProps {
  readonly game: LocalRound;
  readonly title: string;
  readonly detail?: ComponentChildren;
  readonly share?: ComponentChildren;
  readonly onWatch?: (replay: Replay) => void;
  /** The buttons that lead on. */
  readonly children: ComponentChildren;
}

export function FinishCard({ game, title, detail, share, onWatch, children }: FinishCardProps): VNode {
  const replay = useMemo(() => game.replay(new Date()), [game]);
  return (
    <Card title={title} afterPlay>
      {detail}
      <div class="finish">
        <div class="finish-summary">
          <Summary replay={replay} />
        </div>
        <div class="finish-replay">
          {onWatch && (
            <div class="finish-ways">
              <button type="button" class="button small" onClick={() => onWatch(replay)}>
                {t("Watch the replay")}
              </button>
              {share}
            </div>
          )}
          <Downloads replay={replay} />
        </div>
        <div class="row">{children}</div>
      </div>
    </Card>
  );
}
