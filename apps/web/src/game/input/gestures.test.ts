import { expect, it } from "vitest";
import { Gesture } from "./gestures";

/** Straight strokes from the origin through points of `[x, y, ms]`, reported every 10 ms. */
function inputsOf(points) {
  const inputs = [];
  let last = { x: 0, y: 0, atMs: 0 };
  const gesture = new Gesture(last, "rotateCw", (kind) => inputs.push(kind));
  for (const [x, y, atMs] of points) {
    const from = last;
    for (let ms = from.atMs + 10; ms <= atMs; ms += 10) {
      const part = (ms - from.atMs) / (atMs - from.atMs);
      last = { x: from.x + (x - from.x) * part, y: from.y + (y - from.y) * part, atMs: ms };
      gesture.move(last);
    }
  }
  gesture.end(last);
  return inputs.join(" ");
}

it.each([
  ["a tap turns, even if it wobbles", [[0.2, 0.1, 80]], "rotateCw"],
  ["a long press does nothing", [[0, 0, 600]], ""],
  ["a drag moves a column for each cell", [[3.2, 0.8, 300]], "right right right"],
  [
    "a drag can come back",
    [
      [-2.2, 0, 200],
      [0.2, 0, 400],
    ],
    "left left right right",
  ],
  ["a slow drag down drops softly", [[0, 3.2, 600]], "down down down"],
  ["a flick down drops in its column, however slanted", [[1.6, 2.5, 60]], "down down hardDrop"],
  [
    "a flick may follow a drag",
    [
      [2.2, 0, 300],
      [2.2, 0, 400],
      [2.4, 2.5, 450],
    ],
    "right right down down hardDrop",
  ],
  [
    "a quick drag that stops before lifting is no flick",
    [
      [0, 2.5, 50],
      [0, 2.5, 250],
    ],
    "down down",
  ],
  ["a flick up holds", [[0.5, -3, 70]], "hold"],
])("%s", (_name, points, expected) => {
  expect(inputsOf(points)).toBe(expected);
});
