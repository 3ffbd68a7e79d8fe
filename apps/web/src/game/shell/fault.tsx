import type { ComponentChildren, VNode } from "preact";
import { GameFrame } from "./game-frame";
import { BlockText } from "./wordmark";

interface FaultProps {
  readonly sign: string;
  readonly title: string;
  readonly detail: string;
  /** The ways on. */
  readonly children: ComponentChildren;
}

/** A whole page that says why there is nothing else to show. */
export function Fault({ sign, title, detail, children }: FaultProps): VNode {
  return (
    <GameFrame>
      <div class="fault">
        <BlockText text={sign} />
        <h1>{title}</h1>
        <p class="muted">{detail}</p>
        <div class="row">{children}</div>
      </div>
    </GameFrame>
  );
}
