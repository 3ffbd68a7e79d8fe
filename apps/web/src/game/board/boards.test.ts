import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, it } from "vitest";
import { Boards } from "./boards";

const labels = { front: "Mine", back: "Theirs" };
const front = createBoard({ seed: 1, start: { rows: Array(18).fill("IOTSZJLG.G"), queue: "O" } });
const back = playBoard(
  createBoard({ seed: 1, rules: { arrival: "queued" }, start: { rows: ["T.........", "LLL....JJJ"], queue: "I" } }),
  [packAction(1, "hardDrop"), packAction(2, "receive")],
  [{ timeMs: 0, rows: Array(3).fill({ mask: 1, colours: 0 }) }],
).board;

it.each([false, true])("names both wells and sets no style, with side by side %s", (sideBySide) => {
  const html = renderToString(h(Boards, { front, back, labels, sideBySide }));
  expect(html).toMatch(
    /aria-label="Mine" data-rows="(IOTSZJLG.G\/?){18}" data-piece="O" data-cells="4,20 5,20 4,19 5,19"/,
  );
  expect(html).toContain('aria-label="Theirs" data-rows="T........."');
  expect(html.includes("3 rows waiting")).toBe(sideBySide);
  expect(html).not.toContain("style");
});
