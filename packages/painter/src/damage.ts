import { WALL } from "./figures";
import type { Area, Scene, Shape } from "./scene";

const PIECE_CELLS = 4;

function isSame(a: Shape, b: Shape): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.width === b.width &&
    a.height === b.height &&
    a.kind === b.kind &&
    a.colour === b.colour &&
    a.opacity === b.opacity &&
    a.detail === b.detail
  );
}

/** All that a shape may put ink on. */
export function reachOf(shape: Shape): Area {
  const { x, y, width, height } = shape;
  return shape.kind === "wall"
    ? { x: x - WALL, y: y - WALL, width: width + 2 * WALL, height: height + 2 * WALL }
    : shape;
}

/** Whether two areas come within `slack` of each other. */
export function overlaps(a: Area, b: Area, slack = 0): boolean {
  return (
    a.x < b.x + b.width + slack &&
    b.x < a.x + a.width + slack &&
    a.y < b.y + b.height + slack &&
    b.y < a.y + a.height + slack
  );
}

function around(a: Area, b: Area): Area {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** None of the result's areas overlap, so nothing is drawn twice. */
function joined(areas: readonly Area[], area: Area): Area[] {
  const met = areas.find((other) => overlaps(other, area));
  if (!met) return [...areas, area];
  return joined(
    areas.filter((other) => other !== met),
    around(met, area),
  );
}

function without(shapes: readonly Shape[], others: readonly Shape[]): Shape[] {
  return shapes.filter((shape) => !others.some((other) => isSame(shape, other)));
}

/** The shapes that have gone from a layer, and those that have come. Most of it is skipped as a shared start and end. */
function changesBetween(before: readonly Shape[], after: readonly Shape[]): Shape[][] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && isSame(before[head] as Shape, after[head] as Shape)) head++;
  while (head + tail < most && isSame(before.at(-1 - tail) as Shape, after.at(-1 - tail) as Shape)) tail++;
  const [was, is] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  // Only a stack that has gained a piece has much in common between them. A search for more would cost what it saved.
  return was.length > 0 && is.length === was.length + PIECE_CELLS ? [without(was, is), without(is, was)] : [was, is];
}

/** Areas outside which two scenes of one size look the same. A moving piece damages little but itself and its ghost. */
export function damageBetween(before: Scene, after: Scene): Area[] {
  let areas: Area[] = [];
  for (let layer = 0; layer < Math.max(before.layers.length, after.layers.length); layer++) {
    for (const shapes of changesBetween(before.layers[layer] ?? [], after.layers[layer] ?? [])) {
      if (shapes.length > 0) areas = joined(areas, shapes.map(reachOf).reduce(around));
    }
  }
  return areas;
}
