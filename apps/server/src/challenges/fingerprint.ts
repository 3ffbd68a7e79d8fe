import { createHash } from "node:crypto";
import { type Action, actionFor, actionKind, actionTime, type Board, playBoard } from "@shadowdrop/engine";
import type { Fingerprint } from "../storage/archive/challenges/runs";

const RHYTHM_BEATS = 32;
/** Two people may well make so few inputs at the same steady pace. */
const FEWEST_BEATS = 20;
/** A copy's beats lie within this share of the time between two of them. Two people's drift apart by several times more. */
const BEAT_TOLERANCE = 1 / 16;
/** What rounding to whole, distinct milliseconds can do to a copy. */
const ROUNDING_MS = 2;
/** A copy that is squeezed into less has lost its rhythm to that rounding, and no person's run is so short. */
const SHORTEST_RHYTHM_MS = 1000;

function hashOf(seed: number, numbers: readonly unknown[]): string {
  return createHash("sha256").update(`${seed}:${numbers}`).digest().subarray(0, 18).toString("base64url");
}

/** The actions that moved a piece. Ticks and blocked inputs can be added anywhere, and so say nothing. */
function effectiveInputs(first: Board, actions: readonly Action[]): Action[] {
  let board = first;
  return actions.filter((action) => {
    const kind = actionKind(action) ?? "tick";
    const isEffective = kind !== "tick" && actionFor(board, kind, actionTime(action)) !== null;
    board = playBoard(board, [action]).board;
    return isEffective;
  });
}

export function fingerprintOf(seed: number, first: Board, actions: readonly Action[]): Fingerprint {
  const inputs = effectiveInputs(first, actions);
  const length = Math.min(RHYTHM_BEATS, inputs.length);
  const step = (inputs.length - 1) / Math.max(1, length - 1);
  const rhythm = Array.from({ length }, (_, beat) => actionTime(inputs[Math.round(beat * step)] as Action));
  return { digest: hashOf(seed, inputs), inputs: hashOf(seed, inputs.map(actionKind)), rhythm };
}

/** Each beat's place between the first, at 0, and the last, at 1: what shifting and scaling leave alone. */
function shapeOf(rhythm: readonly number[]): { readonly places: number[]; readonly lengthMs: number } {
  const firstMs = rhythm[0] as number;
  const lengthMs = (rhythm.at(-1) as number) - firstMs;
  return { places: rhythm.map((timeMs) => (timeMs - firstMs) / lengthMs), lengthMs };
}

/**
 * Whether a run has another's inputs in the same rhythm, however shifted or scaled. The inputs alone would not do:
 * learning the winner's solution and playing it oneself is fair.
 */
export function isCopy(run: Fingerprint, original: Fingerprint): boolean {
  if (run.digest === original.digest) return true;
  if (run.inputs !== original.inputs || run.rhythm.length < FEWEST_BEATS) return false;
  const [own, other] = [shapeOf(run.rhythm), shapeOf(original.rhythm)];
  if (own.lengthMs < SHORTEST_RHYTHM_MS) return true;
  const tolerance = BEAT_TOLERANCE / own.places.length + ROUNDING_MS / Math.min(own.lengthMs, other.lengthMs);
  return own.places.every((place, beat) => Math.abs(place - (other.places[beat] as number)) <= tolerance);
}
