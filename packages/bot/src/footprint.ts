import { cellsOf, PIECE_KINDS, type PieceKind, type Position, type Rotation } from "@shadowdrop/engine";

/** The cells of a piece in one rotation, as row masks. */
interface Footprint {
  readonly rotation: Rotation;
  /** The first rotation that has the same shape: I, S and Z have two shapes, and O has one. */
  readonly twin: number;
  /** From the piece's position to its leftmost and lowest cells. */
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  /** From the lowest row up, with bit 0 in the leftmost column. */
  readonly masks: readonly number[];
}

function fourFootprints(kind: PieceKind): Footprint[] {
  const shapes: string[] = [];
  return ([0, 1, 2, 3] as const).map((rotation) => {
    const cells = cellsOf({ kind, rotation, x: 0, y: 0 });
    const left = Math.min(...cells.map(([x]) => x));
    const bottom = Math.min(...cells.map(([, y]) => y));
    const width = Math.max(...cells.map(([x]) => x)) - left + 1;
    const masks: number[] = [];
    for (const [x, y] of cells.toSorted((a, b) => a[1] - b[1])) {
      masks[y - bottom] = (masks[y - bottom] ?? 0) | (1 << (x - left));
    }
    shapes.push(masks.join());
    return { rotation, twin: shapes.indexOf(masks.join()), left, bottom, width, masks };
  });
}

const FOOTPRINTS = new Map(PIECE_KINDS.map((kind) => [kind, fourFootprints(kind)]));

export function footprintsOf(kind: PieceKind): readonly Footprint[] {
  return FOOTPRINTS.get(kind) as Footprint[];
}

export function footprintOf({ kind, rotation }: Position): Footprint {
  return footprintsOf(kind)[rotation] as Footprint;
}

/** Equal for two positions of one kind of piece exactly when they cover the same cells. */
export function cellsKey(position: Position): number {
  const { twin, left, bottom } = footprintOf(position);
  return ((position.y + bottom) * 16 + position.x + left) * 4 + twin;
}
