import * as must from "@shadowdrop/checks";
import { PIECE_KINDS, type PieceKind } from "./piece";

/** The pieces still to come. */
export interface Sequence {
  /** Letters dealt before the first bag. */
  readonly opening: string;
  /** What is left of the bag, three bits a piece, next piece lowest. A piece is its index plus one, so 0 is empty. */
  readonly bag: number;
  /** The mulberry32 state, as a signed 32-bit integer. */
  readonly random: number;
}

export type SequenceDraft = { -readonly [Key in keyof Sequence]: Sequence[Key] };

const MULBERRY_STEP = 0x6d2b79f5;
const ORDERED_BAG = 0o7654321;

function mulberryOutput(state: number): number {
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return (mixed ^ (mixed >>> 14)) >>> 0;
}

/**
 * The generator that deals the pieces, for bots and simulations that need a seeded one: unsigned 32-bit outputs.
 * The seed is any whole number, of which the lowest 32 bits count.
 */
export function mulberry32(seed: number): () => number {
  must.beWhole("seed", seed);
  let state = seed | 0;
  return () => {
    state = (state + MULBERRY_STEP) | 0;
    return mulberryOutput(state);
  };
}

function refill(sequence: SequenceDraft): void {
  let bag = ORDERED_BAG;
  let { random } = sequence;
  for (let i = PIECE_KINDS.length - 1; i > 0; i--) {
    random = (random + MULBERRY_STEP) | 0;
    const j = mulberryOutput(random) % (i + 1);
    const difference = ((bag >> (3 * i)) ^ (bag >> (3 * j))) & 7;
    bag ^= (difference << (3 * i)) | (difference << (3 * j));
  }
  sequence.bag = bag;
  sequence.random = random;
}

export function draw(sequence: SequenceDraft): PieceKind {
  if (sequence.opening !== "") {
    const kind = sequence.opening[0] as PieceKind;
    sequence.opening = sequence.opening.slice(1);
    return kind;
  }
  if (sequence.bag === 0) refill(sequence);
  const kind = PIECE_KINDS[(sequence.bag & 7) - 1] as PieceKind;
  sequence.bag >>= 3;
  return kind;
}

export function peek(sequence: Sequence, count: number): PieceKind[] {
  const copy = { ...sequence };
  return Array.from({ length: count }, () => draw(copy));
}
