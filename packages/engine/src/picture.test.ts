import { expect, test } from "vitest";
import { PIECE_KINDS, printStack, setupFault } from "./index";
import { boardWith, EMPTY, play } from "./testing/script";

test.each(PIECE_KINDS)("a locked %s is four cells of its own colour", (kind) => {
  const rows = printStack(play(boardWith(kind), "hardDrop"));
  expect(rows.join("").replaceAll(".", "")).toBe(kind.repeat(4));
});

test.each([
  ["G..........", 'start row 2 must be ten of IOTSZJL, G and "."'],
  ["GGGGGGGGGG", "start row 2 is full"],
])("the picture %s is refused, with its place", (row, fault) => {
  expect(setupFault({ seed: 1, start: { rows: [EMPTY, row] } })).toBe(fault);
});
