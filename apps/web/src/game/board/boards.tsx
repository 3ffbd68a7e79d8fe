import { type Board, levelOf, previewOf } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { StoreApi } from "zustand/vanilla";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/words";
import { Tray } from "./tray";
import { Well, type WellProps } from "./well";

const Bonus = lazy(async () => (await import("./bonus")).Bonus);

export interface BoardPair {
  readonly front: Board | null;
  readonly back: Board | null;
}

/** Null until there are boards. Early ones come between two frames. */
export type MovingBoards = StoreApi<(BoardPair & { readonly isEarly?: boolean }) | null>;

export interface BoardLabels {
  /** The wells' accessible names. Without `back` there is no opponent. */
  readonly front: string;
  readonly back?: string;
}

interface FigureProps {
  /** In English, for programs that read the page. */
  readonly id: string;
  readonly name: string;
  readonly value: number;
}

function Figure({ id, name, value }: FigureProps): VNode {
  return (
    <div>
      <dt class="caption">{name}</dt>
      <dd data-figure={id} translate={false}>
        {value}
      </dd>
    </div>
  );
}

// Preact skips a vnode that it has seen before, so a moving piece costs the trays and figures nothing.
function Field({ captioned, ...props }: WellProps & { readonly captioned: boolean }): VNode {
  const { board } = props;
  const [held, used] = [board?.hold, board?.holdUsed];
  const { opening, bag, random } = board?.sequence ?? {};
  const [score, lines, level] = board ? [board.score, board.lines, levelOf(board)] : [0, 0, 1];
  const hold = useMemo(
    () => <Tray kind="hold" name={t("tray|Hold")} pieces={held ? [held] : []} slots={1} used={used} />,
    [held, used],
  );
  const next = useMemo(
    () => <Tray kind="next" name={t("tray|Next")} pieces={board ? previewOf(board) : []} slots={5} />,
    [opening, bag, random],
  );
  const figures = useMemo(
    () => (
      <dl class="figures">
        <Figure id="Score" name={t("Score")} value={score} />
        <Figure id="Lines" name={t("Lines")} value={lines} />
        <Figure id="Level" name={t("Level")} value={level} />
      </dl>
    ),
    [score, lines, level],
  );
  return (
    <div class="playfield">
      {hold}
      <Well {...props} />
      {board?.rules.attack && <Bonus board={board} follow={props.follow} />}
      {next}
      {figures}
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
  /** The wells follow these from one render to the next. */
  readonly moving?: MovingBoards;
  /** Centred on the front well, or on the pair when they are side by side. */
  readonly overlay?: ComponentChildren;
}

/** Wells with hold, previews and figures, as large as fits. The parent must have a height of its own. */
export function Boards({ front, back, labels, sideBySide, moving, overlay }: BoardsProps): VNode {
  const apart = sideBySide ? labels.back : undefined;
  const following = (near: keyof BoardPair): WellProps["follow"] =>
    moving &&
    ((show) => moving.subscribe((pair) => pair && show({ board: pair[near], shadow: pair.back }, pair.isEarly)));
  return (
    <div class={apart ? "boards apart" : "boards"}>
      <div class="boards-row">
        <Field
          captioned={apart !== undefined}
          board={front}
          label={labels.front}
          shadow={back}
          follow={following("front")}
          shadowLabel={apart ? undefined : labels.back}
        />
        {apart && <Field captioned board={back} label={apart} follow={following("back")} />}
        {overlay && <div class="overlay">{overlay}</div>}
      </div>
    </div>
  );
}
