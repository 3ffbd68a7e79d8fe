import * as must from "@shadowdrop/checks";

/** The order is part of the wire and replay formats. */
export const ACTION_KINDS = [
  "left",
  "right",
  "slideLeft",
  "slideRight",
  "rotateCw",
  "rotateCcw",
  "rotate180",
  "down",
  "slideDown",
  "hardDrop",
  "hold",
  "receive",
  "tick",
] as const;
/** A `slide` goes as far as it can, `receive` takes the oldest attack, and `tick` only lets time pass. */
export type ActionKind = (typeof ACTION_KINDS)[number];

/** What a player can ask for; a client adds `receive` and `tick` by itself. */
export type InputKind = Exclude<ActionKind, "receive" | "tick">;

/** An intention and its round time in one integer: 16 × the time, plus the kind's index in `ACTION_KINDS`. */
export type Action = number;

/** Any later, and an action would not be a safe integer. */
const LATEST_MS = 2 ** 49 - 1;

/** `timeMs` is a whole number of milliseconds since the round began. Whether it lies in a round is judged in play. */
export function packAction(timeMs: number, kind: ActionKind): Action {
  must.beWhole("timeMs", timeMs, -LATEST_MS, LATEST_MS);
  must.beOneOf("kind", kind, ACTION_KINDS);
  return timeMs * 16 + ACTION_KINDS.indexOf(kind);
}

/** Whole milliseconds since the round began. */
export function actionTime(action: Action): number {
  must.beWhole("action", action);
  return Math.floor(action / 16);
}

/** Undefined for the three spare numbers. */
export function actionKind(action: Action): ActionKind | undefined {
  must.beWhole("action", action);
  return ACTION_KINDS[action & 15];
}
