import type { Page } from "@playwright/test";
import { CELL, WELL_AREA } from "@shadowdrop/painter";

/** The colour, as `#rrggbb`, that the front well's canvas has in the middle of a cell. Fractions move off the middle. */
export function colourAt(page: Page, column: number, row: number): Promise<string> {
  const point = [(column + 0.5) * CELL - WELL_AREA.x, -(row + 0.5) * CELL - WELL_AREA.y];
  return page.locator(".front canvas").evaluate(
    (canvas: HTMLCanvasElement, shares) => {
      // Through a copy, because reading a canvas often makes Chromium draw it another way.
      const copy = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      const [x = 0, y = 0] = shares.map((share) => Math.floor(share * canvas.width));
      copy.drawImage(canvas, -x, -y);
      return `#${[...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    point.map((units) => units / WELL_AREA.width),
  );
}
