import { type Board, levelOf, previewOf } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useTrailing } from "../../ui/use-trailing";
import { Tray } from "./tray";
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

function Figure({ name, value }: { readonly name: string; readonly value: number }): VNode {
  return (
    <div>
      <dt class="caption">{name}</dt>
      <dd data-figure={name} translate={false}>
        {value}
      </dd>
    </div>
  );
}

function Figures({ board }: { readonly board: Board | null }): VNode {
  const [score, lines, level] = board ? [board.score, board.lines, levelOf(board)] : [0, 0, 1];
  return (
    <dl class="figures">
      <Figure name="Score" value={score} />
      <Figure name="Lines" value={lines} />
      <Figure name="Level" value={level} />
    </dl>
  );
}

/** A lock changes everything at once, which is too much for one frame of a slow phone. So the trays follow the well by a frame, and the figures by two. */
function Surroundings({ board }: { readonly board: Board | null }): VNode {
  const figures = useTrailing(useMemo(() => <Figures board={board} />, [board]));
  const trays = useMemo(
    () => (
      <>
        <Tray name="Hold" pieces={board?.hold ? [board.hold] : []} slots={1} used={board?.holdUsed} />
        <Tray name="Next" pieces={board ? previewOf(board) : []} slots={5} />
      </>
    ),
    [board],
  );
  return (
    <>
      {trays}
      {figures}
    </>
  );
}

function Field({ captioned, ...props }: WellProps & { readonly captioned: boolean }): VNode {
  const { board } = props;
  const { opening, bag, random } = board?.sequence ?? {};
  // Preact skips a vnode that it has seen before, so a moving piece costs these nothing.
  const surroundings = useMemo(
    () => <Surroundings board={board} />,
    [board?.hold, board?.holdUsed, board?.score, board?.lines, opening, bag, random],
  );
  return (
    <div class="playfield">
      <Well {...props} />
      {useTrailing(surroundings)}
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
