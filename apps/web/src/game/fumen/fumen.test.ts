import { createBoard } from "@shadowdrop/engine";
import { encoder, Field } from "tetris-fumen";
import { expect, it } from "vitest";
import { fumenLink, parseFumen } from "./fumen";

const start = { rows: ["T.........", "..........", "GGGG.ZZSSO", "LLL....JJJ"], queue: "IOTSZJ", hold: "L" };
const link = fumenLink(createBoard({ seed: 1, start }));
const code = link.slice(link.indexOf("v115"));

it.each([
  ["a link", link],
  ["the bare code among spaces", ` ${link.slice(link.indexOf("v115"))}\n`],
  [
    "an escaped link with more after it",
    `https://example.org/#?d=${encodeURIComponent(link.slice(link.indexOf("v115")))}&page=1`,
  ],
  ["a link with a fragment", `${link}#english.js`],
  ...["D", "d", "m", "M", "V"].map((letter) => [`the prefix ${letter}`, letter + code.slice(1)]),
  ...[".", ",", ")", ">", "!", "?", "/", "`", "”", "。"].map((mark) => [`a link before ${mark}`, link + mark]),
  ["a sentence", `Q&A: 100% sure that ${code} is the one I meant`],
  ["words that decode as a page", `${code} thanks a`],
  ["a link escaped twice", encodeURIComponent(encodeURIComponent(link))],
  ["a link whose label is cut short", `[${code.slice(0, 12)}…](${link})`],
  ["two fumens", `${code} v115@vhAAgH`],
  ["a code broken over lines", code.replace(/.{20}/g, "$&\n")],
  ["a code with invisible breaks", code.replace(/.{20}/g, "$&\u200b")],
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

const page = (type, x, lock) => ({ operation: { type, rotation: "spawn", x, y: 0 }, flags: { lock } });

it.each([
  ["T", [page("T", 4, false)]],
  ["TO", [page("T", 4, false), page("T", 2, false), page("T", 1, true), page("O", 6, false)]],
  ["TT", [page("T", 1, true), page("T", 5, true)]],
])("deals %s once each, locked or not", (queue, pages) => {
  expect(parseFumen(encoder.encode(pages)).start).toEqual({ rows: [], queue, hold: null });
});

it("keeps every page wherever a line was broken", () => {
  const text = encoder.encode([page("T", 1, true), page("O", 3, true), page("I", 6, true)]);
  for (let at = "v115@".length; at < text.length; at++)
    expect(parseFumen(`${text.slice(0, at)} ${text.slice(at)} is it`).start.queue).toBe("TOI");
});

it.each([
  ["", "not a fumen"],
  ["hello", "not a fumen"],
  ["v115@", "damaged"],
  [link.slice(0, 36), "damaged"],
])("says what is wrong with %j", (text, problem) => {
  expect(parseFumen(text)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
});
