import { type Cell, type Position, type Rotation, shapeOf } from "./piece";
import { isFilled, shapeFits } from "./well";

type Tests = readonly Cell[];

// biome-ignore format: one row a starting state
const CLOCKWISE: readonly Tests[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// biome-ignore format: one row a starting state
const CLOCKWISE_I: readonly Tests[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// biome-ignore format: a list of offsets
const HALF_TURN: Tests = [[0, 0], [0, 1]];

/** Where a turn leaves a piece, any kick included. */
export interface Turned extends Position {
  /** Which offset freed the piece, from 1. */
  readonly test: number;
}

/** The piece after 1, 2 or 3 clockwise quarter turns made as one move, or null if it is blocked. */
export function turn(rows: readonly number[], from: Position, quarters: 1 | 2 | 3): Turned | null {
  const { kind } = from;
  if (kind === "O") return null;
  const rotation = ((from.rotation + quarters) & 3) as Rotation;
  const shape = shapeOf(kind, rotation);
  // In SRS an anticlockwise turn tries the opposite offsets of the clockwise turn that would undo it.
  const reversed = quarters === 3;
  const table = kind === "I" ? CLOCKWISE_I : CLOCKWISE;
  const tests = quarters === 2 ? HALF_TURN : (table[reversed ? rotation : from.rotation] as Tests);
  for (let i = 0; i < tests.length; i++) {
    const offset = tests[i] as Cell;
    const x = reversed ? from.x - offset[0] : from.x + offset[0];
    const y = reversed ? from.y - offset[1] : from.y + offset[1];
    if (shapeFits(rows, shape, x, y)) return { kind, rotation, x, y, test: i + 1 };
  }
  return null;
}

/** Only a T spins: its last move was a turn, and three of the corners around its centre are filled. */
export type Spin = "none" | "mini" | "full";

/** `turnTest` is the test of the turn that last moved the piece, or 0 if something else did. */
export function spinOf(rows: readonly number[], piece: Position, turnTest: number): Spin {
  if (piece.kind !== "T" || turnTest === 0) return "none";
  const { x, y, rotation } = piece;
  // Clockwise from the upper left, so that the nub lies between corners `rotation` and `rotation + 1`.
  const corners = [
    isFilled(rows, x, y + 2),
    isFilled(rows, x + 2, y + 2),
    isFilled(rows, x + 2, y),
    isFilled(rows, x, y),
  ];
  if (corners.filter(Boolean).length < 3) return "none";
  return turnTest === 5 || (corners[rotation] && corners[(rotation + 1) & 3]) ? "full" : "mini";
}
