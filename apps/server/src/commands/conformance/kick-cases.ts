import {
  type Cell,
  cellsOf,
  fits,
  type InputKind,
  PIECE_KINDS,
  type PieceKind,
  type Position,
  printStack,
  type Rotation,
  spawnPosition,
  turn,
} from "@shadowdrop/engine";
import { type Case, scripted } from "./case";

const TURNS = [
  ["rotateCw", 1],
  ["rotateCcw", 3],
  ["rotate180", 2],
] as const;
const SHIFTS = [
  ["down", 0, -1],
  ["left", -1, 0],
  ["right", 1, 0],
] as const;
const STATES = "0R2L";

/** Far enough below the spawn to be reached from any side, and far enough from the walls that none interferes. */
const PLACE = { x: 3, y: 13 };
const GREY = 0o7777777777;

const keyOf = ({ rotation, x, y }: Position): number => (y * 16 + x) * 4 + rotation;
const covers = (position: Position, [x, y]: Cell): boolean =>
  cellsOf(position).some((cell) => cell[0] === x && cell[1] === y);

function withCell(rows: readonly number[], [x, y]: Cell): number[] {
  return Array.from({ length: Math.max(rows.length, y + 1) }, (_, at) => (rows[at] ?? 0) | (at === y ? 1 << x : 0));
}

/** The fewest inputs that bring a new piece to `goal`, or null. */
function pathTo(rows: readonly number[], goal: Position): InputKind[] | null {
  const spawned = spawnPosition(goal.kind);
  const first = { ...spawned, y: spawned.y - 1 };
  const paths = new Map([[keyOf(first), { at: first, inputs: [] as InputKind[] }]]);
  for (const [key, { at, inputs }] of paths) {
    if (key === keyOf(goal)) return inputs;
    const { kind, rotation, x, y } = at;
    const steps = [
      ...SHIFTS.map(([input, dx, dy]) => [input, { kind, rotation, x: x + dx, y: y + dy }] as const),
      ...TURNS.map(([input, quarters]) => [input, turn(rows, at, quarters)] as const),
    ];
    for (const [input, next] of steps) {
      if (next && next.y >= goal.y - 2 && !paths.has(keyOf(next)) && fits(rows, next)) {
        paths.set(keyOf(next), { at: next, inputs: [...inputs, input] });
      }
    }
  }
  return null;
}

/** Every way to block a turn's tests one after another with single cells, and the test that then frees the piece. */
function* obstacles(rows: number[], from: Position, quarters: 1 | 2 | 3): Generator<[rows: number[], test: number]> {
  const turned = turn(rows, from, quarters);
  if (turned === null) return;
  yield [rows, turned.test];
  for (const cell of cellsOf(turned)) if (!covers(from, cell)) yield* obstacles(withCell(rows, cell), from, quarters);
}

function* kicksOf(kind: PieceKind, rotation: Rotation, [input, quarters]: (typeof TURNS)[number]): Generator<Case> {
  const from = { kind, rotation, ...PLACE };
  const shown = new Set<number>();
  for (const [masks, test] of [...obstacles([], from, quarters)].sort((a, b) => a[1] - b[1])) {
    const path = shown.has(test) ? null : pathTo(masks, from);
    if (path === null) continue;
    shown.add(test);
    const rows = printStack({ rows: masks, colours: masks.map(() => GREY) });
    const name = `kick ${kind} ${STATES[rotation]} to ${STATES[(rotation + quarters) % 4]} test ${test}`;
    yield scripted(name, [{ queue: kind, rows, play: [...path, input].join(" ") }]);
  }
}

/** For each piece, state and turn, every test that a position can call for. Each ends as the turn is made. */
export function kickCases(): Case[] {
  return PIECE_KINDS.flatMap((kind) =>
    ([0, 1, 2, 3] as const).flatMap((rotation) => TURNS.flatMap((each) => [...kicksOf(kind, rotation, each)])),
  );
}
