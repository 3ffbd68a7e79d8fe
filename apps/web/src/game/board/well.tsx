import { type Board, cellsOf, printStack } from "@shadowdrop/engine";
import { WellPainter, wellScene } from "@shadowdrop/painter";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLook } from "./look";
import { usePainter } from "./use-painter";

interface LayerProps {
  readonly class: "front" | "shadow";
  readonly board: Board | null;
  readonly label: string;
  readonly children?: ComponentChildren;
}

/** A board's name and contents as text, for whatever cannot see the picture. */
function Layer({ class: className, board, label, children }: LayerProps): VNode {
  const rows = useMemo(() => (board ? printStack(board).join("/") : ""), [`${board?.rows}/${board?.colours}`]);
  const piece = board?.piece;
  return (
    <div
      class={className}
      role="img"
      aria-label={label}
      data-rows={rows}
      data-piece={piece?.kind}
      data-cells={piece ? cellsOf(piece).join(" ") : ""}
    >
      {children}
    </div>
  );
}

export interface WellProps {
  /** Null draws an empty well. */
  readonly board: Board | null;
  /** The accessible name. */
  readonly label: string;
  readonly shadow?: Board | null;
  /** The shadow is drawn only if it has a name. */
  readonly shadowLabel?: string;
}

/** One well, as wide as its parent, with another board behind it. Also serves as a thumbnail. */
export function Well({ board, label, shadow: behind = null, shadowLabel }: WellProps): VNode {
  const look = useLook();
  const shadow = shadowLabel ? behind : null;
  const [picture, painter] = usePainter(WellPainter, () => wellScene({ board, shadow }, look));
  // Swapping the players is a cut, and not a move.
  useLayoutEffect(() => painter().cut(), [label, shadowLabel]);
  useLayoutEffect(() => painter().show({ board, shadow }, look), [board, shadow, look]);
  const waiting = board?.waiting.length ?? 0;
  return (
    <div class="well">
      {shadowLabel && <Layer class="shadow" board={shadow} label={shadowLabel} />}
      <Layer class="front" board={board} label={label}>
        {picture}
      </Layer>
      {waiting > 0 && <div role="img" aria-label={`${waiting} rows waiting`} />}
    </div>
  );
}
