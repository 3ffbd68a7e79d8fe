import type { InputKind } from "@shadowdrop/engine";

/** The slowest repeat of a held key that a player can set, and the longest delay before it. */
const SLOWEST_REPEAT_MS = 100;
const LONGEST_DELAY_MS = 400;

export interface Input {
  readonly kind: InputKind;
  readonly timeMs: number;
  /** Whether a shift left the piece against the wall or the stack. */
  readonly isStopped: boolean;
}

/** −1 for a shift to the left, 1 for one to the right, and otherwise 0. */
export function sideOf(kind: InputKind): number {
  if (kind === "left" || kind === "slideLeft") return -1;
  return kind === "right" || kind === "slideRight" ? 1 : 0;
}

function isTurn(kind: InputKind): boolean {
  return kind === "rotateCw" || kind === "rotateCcw" || kind === "rotate180";
}

/** Shifts and turns. Whether to hold, and how to drop, are choices that waste nothing. */
export function isSteering(kind: InputKind): boolean {
  return isTurn(kind) || sideOf(kind) !== 0;
}

/** Whether a key that was already down could have made this one of a run of shifts to one side. */
function couldBeRepeat(shift: Input, index: number, run: readonly Input[]): boolean {
  const [before, after] = [run[index - 1], run[index + 1]];
  if (!before) return false;
  // A held key slides, and follows the piece into any opening that a turn or a fall brings.
  if (shift.kind === "slideLeft" || shift.kind === "slideRight" || before.isStopped) return true;
  const gapMs = shift.timeMs - before.timeMs;
  if (index > 1 && gapMs <= SLOWEST_REPEAT_MS) return true;
  // The first repeat comes after a delay, so only what follows tells it from a second tap.
  if (gapMs > LONGEST_DELAY_MS) return false;
  return (after !== undefined && after.timeMs - shift.timeMs <= SLOWEST_REPEAT_MS) || (index === 1 && shift.isStopped);
}

/** A turn or a drop does not end a run, since a key can stay down through it. */
function runsOfShifts(inputs: readonly Input[]): Input[][] {
  const runs: Input[][] = [];
  let side = 0;
  for (const input of inputs) {
    if (sideOf(input.kind) === 0) continue;
    if (sideOf(input.kind) !== side) runs.push([]);
    side = sideOf(input.kind);
    runs.at(-1)?.push(input);
  }
  return runs;
}

export interface Presses {
  readonly all: number;
  readonly steering: number;
}

/**
 * The key presses behind one piece's inputs. A replay holds each repeat of a held key as an input of its own, so
 * whatever could be a repeat is taken for one.
 */
export function pressesOf(inputs: readonly Input[]): Presses {
  const kinds = inputs.map(({ kind }) => kind);
  const shifts = runsOfShifts(inputs).flatMap((run) => run.filter((shift, i) => !couldBeRepeat(shift, i, run)));
  const steering = shifts.length + kinds.filter(isTurn).length;
  const softDrop = kinds.includes("down") || kinds.includes("slideDown") ? 1 : 0;
  return { steering, all: steering + softDrop + kinds.filter((kind) => kind === "hold" || kind === "hardDrop").length };
}
