import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WELL_WIDTH } from "@shadowdrop/engine";
import { CELL, DEFAULT_LOOK, WELL_AREA } from "@shadowdrop/painter";
import type { Tab } from "@shadowdrop/testing/tab";
import { PNG } from "pngjs";
import { expect } from "vitest";

const INK_OF = Object.fromEntries(Object.entries(DEFAULT_LOOK.inks).map(([ink, colour]) => [colour, ink]));

/**
 * The lowest rows of the front well's canvas as the screen shows them, top first: a letter for a block of exactly that
 * ink, "." for bare ground, and "~" for anything else, such as the shadow.
 */
export async function rowsOnScreen(tab: Tab, count: number): Promise<string[]> {
  const box = await tab.evaluate(() => document.querySelector(".front canvas").getBoundingClientRect().toJSON());
  const { data, width } = PNG.sync.read(await tab.screenshot());
  const scale = box.width / WELL_AREA.width;
  const cellAt = (column: number, row: number): string => {
    const x = Math.floor(box.x + ((column + 0.5) * CELL - WELL_AREA.x) * scale);
    const y = Math.floor(box.y + (-(row + 0.5) * CELL - WELL_AREA.y) * scale);
    const colour = `#${data.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3)}`;
    return INK_OF[colour] ?? (colour === DEFAULT_LOOK.ground ? "." : "~");
  };
  return Array.from({ length: count }, (_, index) =>
    Array.from({ length: WELL_WIDTH }, (_, column) => cellAt(column, count - 1 - index)).join(""),
  );
}

/** How `rowsOnScreen` should read a stack with another behind it. */
export function pictureOf(front: readonly string[], behind: readonly string[]): string[] {
  const isShadow = (y: number, x: number): boolean => (behind.at(y - front.length)?.[x] ?? ".") !== ".";
  return front.map((row, y) => row.replace(/\./g, (empty, x) => (isShadow(y, x) ? "~" : empty)));
}

/** Keeps a screenshot for a person to look at, if `SCREENSHOTS` names a folder. */
export async function keepScreenshot(tab: Tab, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  const [suite] = expect.getState().currentTestName.split(" > ");
  writeFileSync(join(folder, `${suite} ${name}.png`.replaceAll(" ", "-")), await tab.screenshot());
}
