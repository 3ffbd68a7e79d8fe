import { boardAt, cellsOf, dropDistance, fits, type InputKind, ROUND_LIMIT_MS } from "@shadowdrop/engine";
import { lowered, type Move } from "../flight";
import { cellsKey } from "../footprint";
import { type Placement, placementsBy } from "../placement";
import type { Lock, Moment } from "./follower";
import { isSteering, pressesOf } from "./keys";

/** A quick person's hands. Gravity runs meanwhile, so nobody is blamed for a place that they could not have reached. */
const REACTION_MS = 200;
const KEY_MS = 100;

const COMMON_MOVES: readonly Move[] = [
  "rotateCw",
  "rotateCcw",
  "left",
  "right",
  "slideLeft",
  "slideRight",
  "slideDown",
];

/** Someone who never makes a half turn may have no key for one. */
export function movesFor(makesHalfTurns: boolean): readonly Move[] {
  return makesHalfTurns ? [...COMMON_MOVES, "rotate180"] : COMMON_MOVES;
}

/** What a player could have done at a moment, and what they did. */
export interface Decision extends Moment {
  readonly options: readonly Placement[];
  readonly played: Placement;
  /** Whether `played` is among the options, and so has the shortest path there. */
  readonly isListed: boolean;
}

export function usesHold({ inputs }: Placement): boolean {
  return inputs[0] === "hold";
}

function optionsAt({ board, timeMs }: Moment, moves: readonly Move[]): Placement[] {
  const startMs = Math.min(timeMs + REACTION_MS, ROUND_LIMIT_MS);
  if (boardAt(board, startMs).pieces !== board.pieces) return [];
  return placementsBy(moves, board, { hold: true, timing: { startMs, inputMs: KEY_MS } });
}

/** Null if the piece went where only rows that rose later let it go. */
export function decisionAt(moment: Moment, lock: Lock, moves: readonly Move[]): Decision | null {
  const { board } = moment;
  const { spin } = lock;
  const position = lowered(lock.position, lock.board.rowsRisen - board.rowsRisen);
  if (!fits(board.rows, position) || dropDistance(board.rows, position) > 0) return null;

  const held = lock.board.holdUsed && !board.holdUsed;
  const options = optionsAt(moment, moves);
  const key = cellsKey(position);
  const listed = options.find(
    (option) => usesHold(option) === held && option.spin === spin && cellsKey(option.position) === key,
  );
  const inputs: InputKind[] = held ? ["hold", "hardDrop"] : ["hardDrop"];
  const played = listed ?? { position, cells: cellsOf(position), spin, inputs };
  return { ...moment, options, played, isListed: listed !== undefined };
}

/** The shifts and turns that were pressed beyond those of the shortest path. `atSpawn` is the lock's first decision. */
export function wastedKeysOf(lock: Lock, atSpawn: Decision | null): number {
  if (!atSpawn?.isListed) return 0;
  return Math.max(0, pressesOf(lock.inputs).steering - atSpawn.played.inputs.filter(isSteering).length);
}
