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

/** `timeMs` is a whole number of milliseconds since the round began. It is not checked until it is played. */
export function packAction(timeMs: number, kind: ActionKind): Action {
  return timeMs * 16 + ACTION_KINDS.indexOf(kind);
}

/** Whole milliseconds since the round began. */
export function actionTime(action: Action): number {
  return Math.floor(action / 16);
}

/** Undefined for the three spare numbers. */
export function actionKind(action: Action): ActionKind | undefined {
  return ACTION_KINDS[action & 15];
}
