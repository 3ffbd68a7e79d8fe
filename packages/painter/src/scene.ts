/** The side of a cell, in a scene's units. */
export const CELL = 20;

/** `y` grows downwards. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * A `box` fills its area, and a `wall` runs around it. A `block` is a cell of a piece, and an `outline` a cell of its
 * ghost. `text` is centred in its area.
 */
export interface Shape extends Area {
  readonly kind: "box" | "wall" | "block" | "outline" | "text";
  /** Any CSS colour. */
  readonly colour: string;
  readonly opacity: number;
  /** A text's words, or path data for a mark on a block. */
  readonly detail?: string;
}

/** A picture as plain data. Its area is what shows, and its layers run from back to front. */
export interface Scene extends Area {
  readonly layers: readonly (readonly Shape[])[];
}
