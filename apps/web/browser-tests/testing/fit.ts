import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect } from "./suite";

/** Phones less their browser's bars, and a desktop. */
const SCREENS = ["375×553", "360×560", "320×568", "390×664", "667×331", "1440×900"];

/** Runs in the page. */
function misfits(): string[] {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...root.querySelectorAll(":not(svg *, .visually-hidden)")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (box.width <= 1) return [];
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isAt = (y: number): boolean => element.contains(document.elementFromPoint(box.x + box.width / 2, y));
    const isWhole = element.matches("h1,.button,tbody *,.card,dialog,.club-choice label,[role=tabpanel]");
    const isShortened = [element, element.closest("bdi") ?? element].some(
      ({ parentElement }) => getComputedStyle(parentElement as Element).textOverflow === "ellipsis",
    );
    const faults = {
      "too small": hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 11,
      "off the screen": (box.left < -1 || box.right > innerWidth + 1) && !isShortened,
      "cut short": isWhole && element.scrollWidth > element.clientWidth + 1,
      "out of sight": element.matches(".primary,.choice") && !(isAt(box.top + 2) && isAt(box.bottom - 2)),
    };
    return Object.entries(faults).flatMap(([fault, has]) => (has ? `${fault}: ${element.textContent}` : []));
  });
}

/**
 * Waits for the text `landmark`, and checks at every size that the main button is in view, nothing overflows and no
 * text is under 11 px. If `SCREENSHOTS` names a folder, it gets a picture at each size and one in forced colours.
 */
export async function expectToFit(page: Page, landmark?: string, title = landmark): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  const shoot = (name: string): unknown => folder && page.screenshot({ path: join(folder, `${title} ${name}.png`) });
  if (landmark) await page.getByText(landmark).filter({ visible: true }).first().waitFor();
  await page.locator(".unsettled").waitFor({ state: "detached" });
  const found: string[] = [];
  for (const size of SCREENS) {
    const [width = 0, height = 0] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    // A canvas takes its new size at the end of the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await shoot(size);
    found.push(...(await page.evaluate(misfits)).map((misfit) => `${title} at ${size}, ${misfit}`));
  }
  if (folder) {
    await page.emulateMedia({ forcedColors: "active" });
    await shoot("forced");
    await page.emulateMedia({ forcedColors: null });
  }
  expect(found).toEqual([]);
}
