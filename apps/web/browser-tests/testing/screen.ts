import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./suite";

export interface ShownBoard {
  /** Pictures from the highest row with a cell down to the floor. */
  readonly rows: string[];
  readonly piece: string | null;
  readonly cells: [x: number, y: number][];
  /** The falling piece's leftmost column and lowest row. */
  readonly left: number;
  readonly bottom: number;
}

/** What a well shows, by its accessible name, once the next frame is drawn. */
export async function readBoard(page: Page, name = "Your board"): Promise<ShownBoard> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const data = await page.getByRole("img", { name, exact: true }).evaluate((well) => ({ ...well.dataset }));
  const cells = (data.cells ? data.cells.split(" ") : []).map(
    (cell) => cell.split(",").map(Number) as [number, number],
  );
  return {
    rows: data.rows ? data.rows.split("/") : [],
    piece: data.piece ?? null,
    cells,
    left: Math.min(...cells.map(([x]) => x)),
    bottom: Math.min(...cells.map(([, y]) => y)),
  };
}

/** Fails on any serious or critical violation that axe finds. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Matches `text` with or without the unseen marks that keep a name's direction to itself. */
export function reading(text: string): RegExp {
  return new RegExp([...text].map((letter) => letter.replace(/\W/, "\\$&")).join("[\u2068\u2069]?"), "i");
}
