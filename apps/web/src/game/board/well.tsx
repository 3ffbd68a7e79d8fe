import { type Board, cellsOf, printStack } from "@shadowdrop/engine";
import { type WellBoards, WellPainter, wellScene } from "@shadowdrop/painter";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../ui/words";
import { useLook } from "./look";
import { usePainter } from "./use-painter";

/** A board's contents as text, for whatever cannot see the picture. */
function textOf(board: Board | null = null): Record<string, string | undefined> {
  return {
    "data-rows": board ? printStack(board).join("/") : "",
    "data-piece": board?.piece?.kind,
    "data-cells": board?.piece ? cellsOf(board.piece).join(" ") : "",
  };
}

function writeText(layer: Element | null, board?: Board | null): void {
  for (const [name, text] of layer ? Object.entries(textOf(board)) : []) {
    if (text === undefined) layer?.removeAttribute(name);
    else if (layer?.getAttribute(name) !== text) layer?.setAttribute(name, text);
  }
}

export interface WellProps {
  /** Null draws an empty well. */
  readonly board: Board | null;
  /** The accessible name. */
  readonly label: string;
  readonly shadow?: Board | null;
  /** The shadow is drawn only if it has a name. */
  readonly shadowLabel?: string;
  /** Takes a function that shows newer boards with no render, and returns the end of that. */
  readonly follow?: (show: (boards: WellBoards, isEarly?: boolean) => void) => () => void;
}

/** One well, as wide as its parent, with another board behind it. Also serves as a thumbnail. */
export function Well({ board, label, shadow: behind = null, shadowLabel, follow }: WellProps): VNode {
  const look = useLook();
  const shadow = shadowLabel ? behind : null;
  const [picture, painter] = usePainter(WellPainter, () => wellScene({ board, shadow }, look));
  // Like the picture, these are rendered once and then kept up by hand.
  const [frontText, shadowText] = useMemo(() => [textOf(board), textOf(shadow)], []);
  const [frontLayer, shadowLayer] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  // Swapping the players is a cut, and not a move.
  useLayoutEffect(() => painter().cut(), [label, shadowLabel]);
  useLayoutEffect(() => {
    let shown: WellBoards | undefined;
    const show = (next: WellBoards, isEarly?: boolean): void => {
      const boards = shadowLabel ? next : { board: next.board };
      if (shown && shown.board === boards.board && shown.shadow === boards.shadow) return;
      painter().show(boards, look, isEarly);
      if (boards.board !== shown?.board) writeText(frontLayer.current, boards.board);
      if (boards.shadow !== shown?.shadow) writeText(shadowLayer.current, boards.shadow);
      shown = boards;
    };
    show({ board, shadow });
    return follow?.(show);
  }, [board, shadow, shadowLabel, look, follow]);

  const waiting = board?.waiting.length ?? 0;
  return (
    <div class="well">
      {shadowLabel && <div ref={shadowLayer} class="shadow" role="img" aria-label={shadowLabel} {...shadowText} />}
      <div ref={frontLayer} class="front" role="img" aria-label={label} {...frontText}>
        {picture}
      </div>
      {waiting > 0 && (
        <div role="img" aria-label={t("{waiting, plural, one {# row} other {# rows}} waiting", { waiting })} />
      )}
    </div>
  );
}
