import * as must from "@shadowdrop/checks";
import { VISIBLE_HEIGHT } from "./rules";

/** In the order in which a bag starts. */
export const PIECE_KINDS = ["I", "O", "T", "S", "Z", "J", "L"] as const;
/** Each piece is named for the letter that it looks like. */
export type PieceKind = (typeof PIECE_KINDS)[number];

/** Quarter turns clockwise from the spawn state: SRS states 0, R, 2 and L. */
export type Rotation = 0 | 1 | 2 | 3;

/** `x` counts from 0 at the left wall, and `y` from 0 at the floor upwards. */
export type Cell = readonly [x: number, y: number];

/** `x` and `y` are the lower left corner of the square that the piece turns in. */
export interface Position {
  readonly kind: PieceKind;
  readonly rotation: Rotation;
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly cells: readonly Cell[];
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  /** Four bits a row from `bottom` up, each with its lowest bit at `left`. */
  readonly masks: number;
}

const SQUARES: Record<PieceKind, readonly string[]> = {
  I: ["....", "####", "....", "...."],
  O: ["##", "##"],
  T: [".#.", "###", "..."],
  S: [".##", "##.", "..."],
  Z: ["##.", ".##", "..."],
  J: ["#..", "###", "..."],
  L: ["..#", "###", "..."],
};

function shapeFrom(cells: readonly Cell[]): Shape {
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  const width = Math.max(...cells.map(([x]) => x)) - left + 1;
  const height = Math.max(...cells.map(([, y]) => y)) - bottom + 1;
  const masks = cells.reduce((bits, [x, y]) => bits | (1 << (4 * (y - bottom) + x - left)), 0);
  return { cells, left, bottom, width, height, masks };
}

function fourShapes(square: readonly string[]): Shape[] {
  const last = square.length - 1;
  let cells = square.flatMap((row, fromTop) =>
    [...row].flatMap((mark, x): Cell[] => (mark === "#" ? [[x, last - fromTop]] : [])),
  );
  return [0, 1, 2, 3].map(() => {
    const shape = shapeFrom(cells);
    cells = cells.map(([x, y]) => [y, last - x]);
    return shape;
  });
}

const SHAPES = PIECE_KINDS.flatMap((kind) => fourShapes(SQUARES[kind]));

// Every action looks up a shape, and an array is several times faster than a record with seven keys.
const INDEX_BY_CHAR_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  PIECE_KINDS.indexOf(String.fromCharCode(code) as PieceKind),
);

export function kindIndex(kind: PieceKind): number {
  return INDEX_BY_CHAR_CODE[kind.charCodeAt(0)] as number;
}

export function shapeOf(kind: PieceKind, rotation: Rotation): Shape {
  return SHAPES[kindIndex(kind) * 4 + rotation] as Shape;
}

export function isPieceKind(letter: unknown): letter is PieceKind {
  return typeof letter === "string" && letter.length === 1 && kindIndex(letter as PieceKind) >= 0;
}

export function hasShape({ kind, rotation }: Position): boolean {
  return isPieceKind(kind) && rotation === (rotation & 3);
}

/** A piece that is being drawn may lie between cells. */
function isDrawable(position: Position): boolean {
  return hasShape(position) && Number.isFinite(position.x) && Number.isFinite(position.y);
}

/** The four cells that a piece covers, in the well's coordinates. */
export function cellsOf(position: Position): Cell[] {
  must.be("position", position, isDrawable, "a kind from IOTSZJL, a rotation from 0 to 3, and numbers x and y");
  return shapeOf(position.kind, position.rotation).cells.map(([x, y]) => [position.x + x, position.y + y]);
}

const SPAWN_POSITIONS = PIECE_KINDS.map(
  (kind): Position => ({ kind, rotation: 0, x: kind === "O" ? 4 : 3, y: VISIBLE_HEIGHT - shapeOf(kind, 0).bottom }),
);

export function spawnPosition(kind: PieceKind): Position {
  return SPAWN_POSITIONS[kindIndex(kind)] as Position;
}
