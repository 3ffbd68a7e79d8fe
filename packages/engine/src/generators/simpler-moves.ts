import { type ActionKind, actionKind, actionTime, packAction, SEATS, type Seat } from "@shadowdrop/engine";
import type { Move, Step } from "./played-round";

/** The list less one run of items: the longest runs first, and later ones before earlier. */
export function* shorterLists<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = items.length; length > 0; length >>= 1) {
    for (let end = items.length; end > 0; end -= length) {
      yield [...items.slice(0, Math.max(0, end - length)), ...items.slice(end)];
    }
  }
}

/** The amount, half of it, and so on down to 1. */
export function* halves(amount: number): Generator<number> {
  for (let part = amount; part >= 1; part = Math.floor(part / 2)) yield part;
}

/** Brings all of one seat's moves forward. */
export function hurried(moves: readonly Move[], seat: Seat, byMs: number): Move[] {
  return moves.map((move) => {
    if (move.seat !== seat) return move;
    return { seat, action: packAction(actionTime(move.action) - byMs, actionKind(move.action) as ActionKind) };
  });
}

export function* fewerMoves(steps: readonly Step[]): Generator<Move[]> {
  for (const seat of SEATS) {
    const others = steps.filter((step) => step.seat !== seat);
    if (others.length < steps.length) yield others;
  }
  yield* shorterLists(steps);
}

export function* soonerMoves(steps: readonly Step[]): Generator<Move[]> {
  for (const [index, { seat, action, before }] of steps.entries()) {
    for (const byMs of halves(actionTime(action) - before.boards[seat].timeMs - 1)) {
      yield [...steps.slice(0, index), ...hurried(steps.slice(index), seat, byMs)];
    }
  }
}
