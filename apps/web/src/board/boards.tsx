import { type Board, cellsOf, levelOf, type PieceKind, previewOf } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CELL, cellsPath } from "./paths";
import { Well, type WellProps } from "./well";

export interface BoardPair {
  readonly front: Board | null;
  readonly back: Board | null;
}

export interface BoardLabels {
  /** The wells' accessible names. Without `back` there is no opponent. */
  readonly front: string;
  readonly back?: string;
}

const SLOT = 3;

/** Pieces one under another, each centred in a slot of four cells by three. */
function Tray({
  name,
  kinds,
  slots,
}: {
  readonly name: string;
  readonly kinds: string;
  readonly slots: number;
}): VNode {
  const pieces = useMemo(
    () =>
      ([...kinds] as PieceKind[]).map((kind, index) => {
        const x = kind === "I" ? 0 : kind === "O" ? 1 : 0.5;
        const y = (kind === "I" ? 4 : kind === "O" ? 2.5 : 3.5) + index * SLOT;
        const path = cellsPath(cellsOf({ kind, rotation: 0, x: 0, y: 0 }));
        return (
          <path key={index} class={`cells ink-${kind}`} transform={`translate(${x * CELL} ${y * CELL})`} d={path} />
        );
      }),
    [kinds],
  );
  return (
    <>
      <span class="caption" aria-hidden="true">
        {name}
      </span>
      <svg
        viewBox={`0 0 ${4 * CELL} ${slots * SLOT * CELL}`}
        role="img"
        aria-label={`${name}: ${[...kinds].join(" ") || "empty"}`}
      >
        {pieces}
      </svg>
    </>
  );
}

function Field({ captioned, ...props }: WellProps & { readonly captioned: boolean }): VNode {
  const { board } = props;
  const figures = { Score: board?.score ?? 0, Lines: board?.lines ?? 0, Level: board ? levelOf(board) : 1 };
  return (
    <div class="playfield">
      <div class={board?.holdUsed ? "tray hold used" : "tray hold"}>
        <Tray name="Hold" kinds={board?.hold ?? ""} slots={1} />
      </div>
      <Well {...props} />
      <div class="tray next">
        <Tray name="Next" kinds={board ? previewOf(board).join("") : ""} slots={5} />
      </div>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt class="caption">{name}</dt>
            <dd data-figure={name}>{value}</dd>
          </div>
        ))}
      </dl>
      {captioned && (
        <span class="caption owner" aria-hidden="true">
          {props.label}
        </span>
      )}
    </div>
  );
}

interface BoardsProps extends BoardPair {
  readonly labels: BoardLabels;
  readonly sideBySide?: boolean;
  /** Centred on the front well, or on the pair when they are side by side. */
  readonly overlay?: ComponentChildren;
}

/** Wells with hold, previews and figures, as large as fits. The parent must have a height of its own. */
export function Boards({ front, back, labels, sideBySide, overlay }: BoardsProps): VNode {
  const apart = sideBySide ? labels.back : undefined;
  return (
    <div class={apart ? "boards apart" : "boards"}>
      <div class="boards-row">
        <Field
          captioned={apart !== undefined}
          board={front}
          label={labels.front}
          shadow={back}
          shadowLabel={apart ? undefined : labels.back}
        />
        {apart && <Field captioned board={back} label={apart} />}
        {overlay && <div class="overlay">{overlay}</div>}
      </div>
    </div>
  );
}
