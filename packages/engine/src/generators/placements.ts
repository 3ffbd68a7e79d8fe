import {
  type Board,
  cellsOf,
  dropDistance,
  fits,
  type InputKind,
  type Position,
  spinOf,
  turn,
  WELL_WIDTH,
} from "@shadowdrop/engine";

const TURNS = [
  ["rotateCw", 1],
  ["rotate180", 2],
  ["rotateCcw", 3],
] as const;

/** How many rows of one cell's height a covered cell is worth. */
const HOLE_COST = 12;

interface Approach {
  readonly inputs: readonly InputKind[];
  readonly position: Position;
}

/** Every place that one turn and some shifts bring the piece to. */
function* approachesOf({ rows, piece }: Board): Generator<Approach> {
  if (piece === null) return;
  const turned = TURNS.map(([input, quarters]) => ({ first: [input], from: turn(rows, piece, quarters) }));
  for (const { first, from } of [{ first: [], from: piece }, ...turned]) {
    if (from === null) continue;
    const { kind, rotation, y } = from;
    yield { inputs: first, position: from };
    for (const step of [-1, 1]) {
      let inputs: InputKind[] = first;
      for (let x = from.x + step; fits(rows, { kind, rotation, x, y }); x += step) {
        inputs = [...inputs, step < 0 ? "left" : "right"];
        yield { inputs, position: { kind, rotation, x, y } };
      }
    }
  }
}

/** The heights of a dropped piece's cells, and the cells that it covers. Lower is better. */
function costOf(heights: readonly number[], position: Position): number {
  const cells = cellsOf(position);
  const gaps = cells
    .filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] < y))
    .map(([x, y]) => y - (heights[x] as number));
  const drop = Math.min(...gaps);
  return gaps.reduce((sum, gap) => sum + HOLE_COST * (gap - drop), 0) + cells.reduce((sum, [, y]) => sum + y - drop, 0);
}

/** What brings the piece over the place where it would lie lowest and flattest. */
export function tidyInputs(board: Board): readonly InputKind[] {
  const heights = Array.from({ length: WELL_WIDTH }, (_, x) => board.rows.findLastIndex((row) => (row >> x) & 1) + 1);
  let best = { cost: Number.POSITIVE_INFINITY, inputs: [] as readonly InputKind[] };
  for (const { inputs, position } of approachesOf(board)) {
    const cost = costOf(heights, position);
    if (cost < best.cost) best = { cost, inputs };
  }
  return best.inputs;
}

/** What leaves a T spun, if one turn on the ground can. */
export function spinInputs(board: Board): readonly InputKind[] | null {
  if (board.piece?.kind !== "T") return null;
  const { rows } = board;
  for (const { inputs, position } of approachesOf(board)) {
    const landed = { ...position, y: position.y - dropDistance(rows, position) };
    for (const [input, quarters] of TURNS) {
      const spun = turn(rows, landed, quarters);
      if (spun && dropDistance(rows, spun) === 0 && spinOf(rows, spun, spun.test) !== "none") {
        return [...inputs, "slideDown", input];
      }
    }
  }
  return null;
}
