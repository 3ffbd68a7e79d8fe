import * as must from "@shadowdrop/checks";
import {
  type Board,
  boardAt,
  type Cell,
  cellsOf,
  dropDistance,
  gravityMs,
  type InputKind,
  levelOf,
  type Position,
  packAction,
  playBoard,
  type Spin,
  spinOf,
  WELL_HEIGHT,
} from "@shadowdrop/engine";
import { type Flight, fallUntil, lowered, type Move, moved, type Surroundings } from "./flight";
import { cellsKey, footprintOf } from "./footprint";

/** A place where a piece can lock, and how to get it there. */
export interface Placement {
  readonly position: Position;
  readonly cells: readonly Cell[];
  readonly spin: Spin;
  /** The fewest inputs that lock it there. The last is `hardDrop`; the first is `hold` if it is the hold piece. */
  readonly inputs: readonly InputKind[];
}

/** When a placement's inputs will be played, in ms, evenly spaced. */
export interface Timing {
  /** The round time of the first input. */
  readonly startMs: number;
  /** The time from each input to the next. */
  readonly inputMs: number;
}

/** By default only the falling piece is placed, as if its inputs took no time. */
export interface PlacementOptions {
  /** Also list the placements of the piece that `hold` would bring out, if it is allowed. */
  readonly hold?: boolean;
  /** When the inputs will be played, so that they allow for gravity. Without it, gravity stands still. */
  readonly timing?: Timing;
}

interface Step {
  readonly piece: Flight;
  readonly spin: Spin;
  /** When the next input is played. */
  readonly timeMs: number;
  readonly input: InputKind | null;
  readonly before: Step | null;
}

// Of two paths of one length, the search keeps the one that is first in this order.
const EVERY_MOVE: readonly Move[] = [
  "rotateCw",
  "rotateCcw",
  "rotate180",
  "left",
  "right",
  "slideLeft",
  "slideRight",
  "slideDown",
  "down",
];

/** No timer is ever due at time 0. */
const STANDING_STILL: Timing = { startMs: 0, inputMs: 0 };
const SPIN_NUMBERS: Record<Spin, number> = { none: 0, mini: 1, full: 2 };

function stepTo(
  rows: readonly number[],
  piece: Flight,
  timeMs: number,
  input: Step["input"],
  before: Step | null,
): Step {
  return { piece, spin: piece.resting ? spinOf(rows, piece, piece.turnTest) : "none", timeMs, input, before };
}

/** Steps with one key count as the same. Those from row `skyRow` up differ only by column and rotation. */
function stepKey({ piece, spin }: Step, skyRow: number): number {
  const level = lowered(piece, Math.max(0, piece.y + footprintOf(piece).bottom - skyRow));
  return (cellsKey(level) * 4 + piece.rotation) * 3 + SPIN_NUMBERS[spin];
}

function inputsTo(last: Step): InputKind[] {
  const inputs: InputKind[] = ["hardDrop"];
  for (let step: Step | null = last; step?.input; step = step.before) inputs.push(step.input);
  return inputs.reverse();
}

/** Breadth first, so the first path to each placement is a shortest one. */
function search(around: Surroundings, first: Step, moves: readonly Move[], inputMs: number): Placement[] {
  const { rows } = around;
  const placements = new Map<number, Placement>();
  // Without `down`, the only way to lose a little height is to dither, which is not worth searching.
  const skyRow = moves.includes("down") ? WELL_HEIGHT : rows.length + 1;
  const seen = new Set([stepKey(first, skyRow)]);
  const steps = [first];
  for (const step of steps) {
    const position = lowered(step.piece, dropDistance(rows, step.piece));
    const key = cellsKey(position) * 3 + SPIN_NUMBERS[step.spin];
    if (!placements.has(key)) {
      placements.set(key, { position, cells: cellsOf(position), spin: step.spin, inputs: inputsTo(step) });
    }
    for (const move of moves) {
      const piece = moved(around, step.piece, move, step.timeMs);
      if (!piece || !fallUntil(around, piece, step.timeMs + inputMs)) continue;
      const next = stepTo(rows, piece, step.timeMs + inputMs, move, step);
      const nextKey = stepKey(next, skyRow);
      if (seen.has(nextKey)) continue;
      seen.add(nextKey);
      steps.push(next);
    }
  }
  return [...placements.values()];
}

/** `placementsOf` for a player who uses only some of the moves. */
export function placementsBy(moves: readonly Move[], before: Board, options: PlacementOptions): Placement[] {
  const { startMs, inputMs } = options.timing ?? STANDING_STILL;
  if (![startMs, inputMs].every((ms) => Number.isInteger(ms) && ms >= 0)) {
    throw new RangeError(`startMs and inputMs must be whole numbers, 0 or more, not ${startMs} and ${inputMs}`);
  }
  const board = boardAt(before, startMs);
  const around = { rows: board.rows, fallMs: gravityMs(levelOf(board)) };
  const searchFrom = (spawned: Flight | null, timeMs: number, input: Step["input"]): Placement[] => {
    const piece = spawned && { ...spawned };
    if (!piece || !fallUntil(around, piece, timeMs)) return [];
    return search(around, stepTo(board.rows, piece, timeMs, input, null), moves, inputMs);
  };

  const placements = searchFrom(board.piece, startMs, null);
  if (!options.hold || board.holdUsed) return placements;
  const swapped = playBoard({ ...board, timeMs: -1 }, [packAction(startMs, "hold")]).board;
  return placements.concat(searchFrom(swapped.piece, startMs + inputMs, "hold"));
}

/**
 * Every placement that the falling piece can reach from where it is, tucks and spins included. Two rotations that
 * cover the same cells are one placement; the same cells with and without a spin are two.
 */
export function placementsOf(board: Board, options: PlacementOptions = {}): Placement[] {
  must.beObject("options", options);
  must.beBoolean("options.hold", options.hold ?? false);
  return placementsBy(EVERY_MOVE, board, options);
}
