import { createBoard } from "@shadowdrop/engine";
import { encoder, Field } from "tetris-fumen";
import { expect, it } from "vitest";
import { fumenLink, parseFumen } from "./fumen";

const start = { rows: ["T.........", "..........", "GGGG.ZZSSO", "LLL....JJJ"], queue: "IOTSZJ", hold: "L" };
const link = fumenLink(createBoard({ seed: 1, start }));

it.each([
  ["a link", link],
  ["the bare code among spaces", ` ${link.slice(link.indexOf("v115"))}\n`],
  [
    "an escaped link with more after it",
    `https://example.org/#?d=${encodeURIComponent(link.slice(link.indexOf("v115")))}&page=1`,
  ],
  ["a link with a fragment", `${link}#english.js`],
])("gets stack, hold and queue back from %s", (_name, text) => {
  expect(parseFumen(text)).toEqual({ ok: true, start });
});

it("exports the lowest 23 rows of a taller stack", () => {
  const rows = ["T.........", ...Array(23).fill("G.........")];
  expect(parseFumen(fumenLink(createBoard({ seed: 1, start: { rows } }))).start.rows).toEqual(rows.slice(1));
});

it("clears full rows, and deals the pieces that the pages place", () => {
  const text = encoder.encode([
    { field: Field.create("XXXXXXXXXXLLL_______"), operation: { type: "O", rotation: "spawn", x: 0, y: 2 } },
    { operation: { type: "T", rotation: "spawn", x: 6, y: 0 } },
  ]);
  expect(parseFumen(text).start).toEqual({ rows: ["LLL......."], queue: "OT", hold: null });
});

it.each([
  ["", "not a fumen"],
  ["hello", "not a fumen"],
  ["v115@", "damaged"],
  [link.slice(0, 36), "damaged"],
])("says what is wrong with %j", (text, problem) => {
  expect(parseFumen(text)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
});
