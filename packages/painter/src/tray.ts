import * as must from "@shadowdrop/checks";
import { cellsOf, PIECE_KINDS, type PieceKind } from "@shadowdrop/engine";
import { A_LOOK, blockAt, DEFAULT_LOOK, isLook, type Look } from "./look";
import { CELL, type Scene, type Shape } from "./scene";

const SLOT_COLUMNS = 4;
const SLOT_ROWS = 3;
const USED_OPACITY = 0.35;

/** The held piece or the previews. Pieces beyond `slots` are left out. */
export interface Tray {
  readonly pieces: readonly PieceKind[];
  readonly slots: number;
  /** Dims the pieces, as a hold that cannot be taken yet. */
  readonly used?: boolean;
}

function middleOf(values: readonly number[]): number {
  return (Math.min(...values) + Math.max(...values) + 1) / 2;
}

function pieceIn(slot: number, kind: PieceKind, look: Look, opacity: number): Shape[] {
  const cells = cellsOf({ kind, rotation: 0, x: 0, y: 0 });
  const across = SLOT_COLUMNS / 2 - middleOf(cells.map(([column]) => column));
  const up = -(slot + 0.5) * SLOT_ROWS - middleOf(cells.map(([, row]) => row));
  return cells.map(([column, row]) => blockAt(column + across, row + up, kind, look, opacity));
}

/** Pieces one under another, each centred in a slot of four cells by three. */
export function trayScene({ pieces, slots, used }: Tray, look: Look = DEFAULT_LOOK): Scene {
  must.be(
    "tray.pieces",
    pieces,
    (all) => Array.isArray(all) && all.every((kind) => PIECE_KINDS.includes(kind)),
    "an array of piece letters",
  );
  must.beFinite("tray.slots", slots, 0);
  must.be("look", look, isLook, A_LOOK);
  const blocks = pieces.slice(0, slots).flatMap((kind, slot) => pieceIn(slot, kind, look, used ? USED_OPACITY : 1));
  return { x: 0, y: 0, width: SLOT_COLUMNS * CELL, height: slots * SLOT_ROWS * CELL, layers: [blocks] };
}
