import {
  type Board,
  type Cell,
  cellsOf,
  PIECE_KINDS,
  type PieceKind,
  previewOf,
  printStack,
  type Rotation,
  WELL_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import { type Move, ORIENTATIONS, type TbpPosition } from "./messages";

/** The protocol's centre in the engine's square, by rotation. I and O turn about a corner, so theirs move. */
// biome-ignore format: a table
const CENTRES: Partial<Record<PieceKind, readonly Cell[]>> = {
  I: [[1, 2], [2, 2], [2, 1], [1, 1]],
  O: [[0, 0], [0, 1], [1, 1], [1, 0]],
};

export function cellsAt({ type: kind, orientation, x, y }: Move["location"]): Cell[] {
  const rotation = ORIENTATIONS.indexOf(orientation) as Rotation;
  const [centreX, centreY] = CENTRES[kind]?.[rotation] ?? [1, 1];
  return cellsOf({ kind, rotation, x: x - centreX, y: y - centreY });
}

/** How many pieces have left the sequence, not counting the previews. */
export function dealtCount({ pieces, hold }: Board): number {
  return pieces + (hold ? 2 : 1);
}

/** Which pieces are left in the bag after the previews. A player could count them, but not know their order. */
function bagAfter(board: Board, previews: number): PieceKind[] {
  const leftCount = PIECE_KINDS.length - ((dealtCount(board) + previews) % PIECE_KINDS.length);
  const left = previewOf(board, previews + leftCount).slice(previews);
  return PIECE_KINDS.filter((kind) => left.includes(kind));
}

export function positionOf(board: Board): TbpPosition {
  const previews = previewOf(board);
  const rows = printStack(board).reverse();
  return {
    hold: board.hold,
    queue: board.piece ? [board.piece.kind, ...previews] : previews,
    combo: board.combo,
    back_to_back: board.backToBack,
    board: Array.from({ length: WELL_HEIGHT }, (_, y) =>
      [...(rows[y] ?? ".".repeat(WELL_WIDTH))].map((letter) => (letter === "." ? null : letter)),
    ),
    randomizer: { type: "seven_bag", bag_state: bagAfter(board, previews.length) },
  };
}
