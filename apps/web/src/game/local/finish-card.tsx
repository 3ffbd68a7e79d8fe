import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { lazy } from "../../ui/lazy";
import { Card } from "./card";
import type { LocalGame } from "./local-game";

const Summary = lazy(async () => (await import("../summary/summary")).Summary);
const Downloads = lazy(async () => (await import("../replay-file/downloads")).Downloads);

interface FinishCardProps {
  readonly game: LocalGame;
  readonly title: string;
  readonly detail?: ComponentChildren;
  /** The buttons that lead on. */
  readonly children: ComponentChildren;
}

export function FinishCard({ game, title, detail, children }: FinishCardProps): VNode {
  const replay = useMemo(() => game.replay(new Date()), [game]);
  return (
    <Card title={title}>
      {detail}
      <div class="finish-summary">
        <Summary replay={replay} />
        <Downloads replay={replay} />
      </div>
      <div class="row">{children}</div>
    </Card>
  );
}
