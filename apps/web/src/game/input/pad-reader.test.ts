import { expect, it } from "vitest";
import { PadReader } from "./pad-reader";

const HAT_REST = 9 / 7;

/** What is held at each reading, a tenth of a second apart. */
function follow(readings: number[][], mapping = ""): string[] {
  const reader = new PadReader();
  return readings.map((axes, index) => reader.held({ mapping, axes, buttons: [] }, index * 100).join(" "));
}

/** Readings in which one axis moves and the others rest. */
const moving = (rest: number[], index: number, values: number[]) => values.map((value) => rest.with(index, value));

it.each([HAT_REST, 23 / 7])("reads a hat that rests at %f as the direction pad", (rest) => {
  const headings = Array.from({ length: 8 }, (_, step) => step / 3.5 - 1);
  expect(follow(moving([0, 0, 0], 2, [0, rest, ...headings, rest, 0]))).toEqual([
    ...["", "", "Pad12", "Pad12 Pad15", "Pad15", "Pad13 Pad15"],
    ...["Pad13", "Pad13 Pad14", "Pad14", "Pad12 Pad14", "", ""],
  ]);
});

it.each([
  [
    "a direction pad on the last two axes",
    moving([0, 0, -1, 0, 0, -1, 0, 0], 6, [0, -1, 0, 1, -1]),
    ",Pad14,,Pad15,Pad14",
  ],
  ["its up and down", moving([0, 0, 0, 0, 0, 0], 5, [0, -1, 0, 1]), ",Pad12,,Pad13"],
  ["a stick, whose up is left to be bound", moving([0, 0], 1, [0, 1, 0, -1]), ",Pad13,,PadAxis1-"],
  ["a trigger that rests at -1", moving([0, 0, 0], 2, [-1, 0, 1, 0, -1]), ",,PadAxis2+,,"],
  ["a pedal that rests at 1, where a stick would be", moving([0, 0], 1, [1, 1, -1, 1]), ",,PadAxis1-,"],
  ["a stick that was held as the pad woke", moving([0, 0], 0, [-1, 0, 0, 0, -1]), ",,,,Pad14"],
])("reads %s", (_name, readings, held) => {
  expect(follow(readings).join()).toBe(held);
});

it.each([
  ["at either end or beyond", [-1, 1, -1, 1, -3, HAT_REST]],
  ["where a direction pad would be", [0, 0, 0, 0, -1, -1]],
  ["at no number", [Number.NaN, Number.NaN]],
])("holds nothing with axes that rest %s, even if they first read 0", (_name, rest) => {
  expect(follow([rest, rest, rest, rest]).join("")).toBe("");
  expect(follow([rest.map(() => 0), rest, rest, rest]).join("")).toBe("");
});

it.each([[[0, 0.3, 1, 0.3, -1, -1]], [[0, 1, -1, -1]]])(
  "does not drop the piece when a trigger that read 0 is pulled and let go: %j",
  (values) => {
    expect(follow(moving([0, 0, 0, 0, 0, 0], 5, values)).join()).not.toContain("Pad12");
  },
);

it("trusts a standard pad's sticks from the first reading", () => {
  expect(follow([[-1, 1, 0, 1, -1]], "standard")).toEqual(["Pad14 Pad13 PadAxis3+"]);
});

it("ignores a button of another pad until it has been seen released", () => {
  const reader = new PadReader();
  const held = [true, true, false, true].map((pressed) =>
    reader.held({ mapping: "", axes: [], buttons: [{ pressed }] }, 0),
  );
  expect(held).toEqual([[], [], [], ["Pad0"]]);
});
