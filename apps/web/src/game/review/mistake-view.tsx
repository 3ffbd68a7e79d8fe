import type { Mistake, ReviewedPlacement } from "@shadowdrop/bot";
import { type Board, createBoard, type PieceKind } from "@shadowdrop/engine";
import { CELL, type Look, type Scene, type Shape, svgOf, wellScene } from "@shadowdrop/painter";
import type { VNode } from "preact";
import { rich, t } from "../../ui/words";
import { useLook } from "../board/look";
import { Tray } from "../board/tray";
import { costOf, effectsOf, placeOf } from "./wording";

const STACK_GREY = "#4d546b";

/** The stack is grey and the piece has a rim, so that the piece stands out with or without colour. */
function sceneOf(board: Board, { kind, cells }: ReviewedPlacement, look: Look): Scene {
  // A board with no piece is painted all in grey.
  const well = wellScene({ board: { ...board, piece: null } }, { ...look, inks: { ...look.inks, G: STACK_GREY } });
  const layer = (shape: Shape["kind"], colour: string, rim: number): Shape[] =>
    cells.map(([column, row]) => ({
      kind: shape,
      x: column * CELL - rim,
      y: -(row + 1) * CELL - rim,
      width: CELL + 2 * rim,
      height: CELL + 2 * rim,
      colour,
      opacity: 1,
    }));
  const piece = [layer("box", look.light, 2), layer("box", look.ground, 0), layer("block", look.inks[kind], 0)];
  return { ...well, layers: [...well.layers, ...piece] };
}

interface PlacementViewProps {
  readonly kind: "played" | "better";
  readonly board: Board;
  readonly placement: ReviewedPlacement;
}

function PlacementView({ kind, board, placement }: PlacementViewProps): VNode {
  const name = kind === "played" ? t("placement|Played") : t("placement|Better");
  const picture = svgOf(sceneOf(board, placement, useLook()));
  return (
    <figure class={kind}>
      <div class="well" role="img" aria-label={`${name}: ${placeOf(placement)}`}>
        <div class="picture" dangerouslySetInnerHTML={{ __html: picture }} />
      </div>
      <figcaption>
        <b>{name}</b> <span class="muted">{effectsOf(placement)}</span>
      </figcaption>
    </figure>
  );
}

/** The played placement beside the better one, with the pieces that the player could see. Fills a parent's height. */
export function MistakeView({ mistake }: { readonly mistake: Mistake }): VNode {
  const { position, played, better, pieceNumber } = mistake;
  const board = createBoard({ seed: 0, start: position });
  const [falling, ...previews] = [...(position.queue ?? "")] as PieceKind[];
  return (
    <div class="mistake-frame">
      <div class="mistake">
        <p role="status">
          {rich("Piece {number}, {piece}: {cost}", {
            number: pieceNumber,
            piece: falling,
            cost: <b>{costOf(mistake)}</b>,
          })}
        </p>
        <PlacementView kind="played" board={board} placement={played} />
        <div>
          <Tray kind="hold" name={t("tray|Hold")} pieces={position.hold ? [position.hold] : []} slots={1} />
          <Tray kind="next" name={t("tray|Next")} pieces={previews} slots={5} />
        </div>
        <PlacementView kind="better" board={board} placement={better} />
      </div>
    </div>
  );
}
