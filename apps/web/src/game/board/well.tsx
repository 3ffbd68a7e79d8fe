import {
  type Board,
  type Clear,
  cellsOf,
  ghostOf,
  printStack,
  type Stack,
  VISIBLE_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useMotion } from "./motion";
import { CELL, cellsPath, INKS, inkPaths, masksOf, silhouettePath, stackOf } from "./paths";

/** Rows drawn above the visible well, where pieces spawn. */
const HEADROOM = 1.5;
const HEIGHT = (VISIBLE_HEIGHT + HEADROOM) * CELL;
const VIEW_BOX = `0 ${-HEIGHT} ${WELL_WIDTH * CELL} ${HEIGHT}`;
const EMPTY: Stack = { rows: [], colours: [] };
const DANGER_HEIGHT = 16;

function Cells({ stack }: { readonly stack: Stack }): VNode {
  return (
    <g>{inkPaths(stack).map((path, ink) => path && <path key={ink} class={`cells ink-${INKS[ink]}`} d={path} />)}</g>
  );
}

function calloutOf({ rows, spin, backToBack, combo, emptiedWell }: Clear): string[] {
  const count = ["", "single", "double", "triple", "quad"][rows.length];
  return [
    backToBack && "back-to-back",
    spin === "none" ? rows.length === 4 && count : `${spin === "mini" ? "mini " : ""}T-spin ${count}`,
    combo > 0 && `combo ${combo}`,
    emptiedWell && "all clear",
  ].filter((line) => typeof line === "string");
}

/** The rows leave through the floor as the opponent will get them, behind the stack so that they never hide it. */
function Sinking({ clear }: { readonly clear: Clear }): VNode {
  return (
    <g class="sinking" style={{ "--from": clear.heights.at(-1) ?? 0, "--rows": clear.rows.length }}>
      <Cells stack={stackOf(clear.rows)} />
    </g>
  );
}

/** Lights up where the rows were, and names the feat. */
function Clearing({ clear }: { readonly clear: Clear }): VNode {
  return (
    <g>
      {clear.heights.map((y) => (
        <rect key={y} class="flash" y={-(y + 1) * CELL} width={WELL_WIDTH * CELL} height={CELL} />
      ))}
      {calloutOf(clear).map((line, index) => (
        <text key={line} class="callout" x={(WELL_WIDTH * CELL) / 2} y={(index - 16) * CELL}>
          {line}
        </text>
      ))}
    </g>
  );
}

interface LayerProps {
  readonly board: Board | null;
  readonly label: string;
  readonly isShadow?: boolean;
}

function Layer({ board, label, isShadow }: LayerProps): VNode {
  const stack = board ?? EMPTY;
  const { clear, rise, lock } = useMotion(board);
  // Preact skips a vnode that it has seen before, so a moving piece costs the stack nothing.
  const [cells, picture] = useMemo(
    () => [isShadow ? <path d={silhouettePath(stack.rows)} /> : <Cells stack={stack} />, printStack(stack).join("/")],
    [`${stack.rows}/${stack.colours}`, isShadow],
  );
  const [sinking, clearing] = useMemo(
    () =>
      clear && !isShadow
        ? [<Sinking key={`sink${clear.timeMs}`} clear={clear} />, <Clearing key={clear.timeMs} clear={clear} />]
        : [],
    [clear, isShadow],
  );
  const piece = board?.piece;
  const pieceCells = piece ? cellsOf(piece) : [];
  const ghost = board && !isShadow && ghostOf(board);
  return (
    <svg
      class={`${isShadow ? "shadow" : "front"}${board && !piece ? " topped-out" : ""}`}
      viewBox={VIEW_BOX}
      role="img"
      aria-label={label}
      data-rows={picture}
      data-piece={piece?.kind}
      data-cells={pieceCells.join(" ")}
    >
      {sinking}
      <g
        key={`rise${rise?.key}`}
        class={rise ? "stack rising" : "stack"}
        style={rise ? { "--rows": rise.rows } : undefined}
      >
        {cells}
      </g>
      {!isShadow && lock && <path key={`lock${lock.key}`} class="flash soft" d={silhouettePath(lock.masks)} />}
      {clearing}
      {ghost && <path class={`ghost ink-${ghost.kind}`} d={cellsPath(cellsOf(ghost))} />}
      {piece && (
        <path
          class={isShadow ? undefined : `cells ink-${piece.kind}`}
          d={isShadow ? silhouettePath(masksOf(pieceCells)) : cellsPath(pieceCells)}
        />
      )}
    </svg>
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
export function Well({ board, label, shadow = null, shadowLabel }: WellProps): VNode {
  const waiting = Math.min(board?.waiting.length ?? 0, VISIBLE_HEIGHT);
  // Keyed by name, so that swapping the players is a cut and not a move.
  const back = useMemo(
    () => shadowLabel && <Layer key={shadowLabel} board={shadow} label={shadowLabel} isShadow />,
    [shadow, shadowLabel],
  );
  const front = useMemo(() => <Layer key={`front ${label}`} board={board} label={label} />, [board, label]);
  return (
    <div class={board && board.rows.length > DANGER_HEIGHT ? "well in-danger" : "well"}>
      {back}
      {front}
      {waiting > 0 && (
        <svg class="meter" viewBox={VIEW_BOX} role="img" aria-label={`${board?.waiting.length} rows waiting`}>
          <path d={`M-4 0v${-waiting * CELL}`} />
        </svg>
      )}
    </div>
  );
}
