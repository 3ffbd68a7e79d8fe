import { join } from "node:path";
import type { Page } from "@playwright/test";
import { reading } from "./screen";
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
    const isInSight = (): boolean => isAt(box.top + 2) && isAt(box.bottom - 2);
    const isWhole = element.matches("h1,.button,tbody *,.card,dialog,.club-choice label,[role=tabpanel]");
    const isShortened = [element, element.closest("bdi") ?? element].some(
      ({ parentElement }) => getComputedStyle(parentElement as Element).textOverflow === "ellipsis",
    );
    const faults = {
      "too small": hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 11,
      "off the screen": (box.left < -1 || box.right > innerWidth + 1) && !isShortened,
      "cut short": isWhole && element.scrollWidth > element.clientWidth + 1,
      "out of sight": element.matches(".primary") && !isInSight(),
      "scrolled to": element.matches(".choice") && !isInSight(),
    };
    return Object.entries(faults).flatMap(([fault, has]) => (has ? `${fault}: ${element.textContent}` : []));
  });
}

/** Runs in the page. Pairs of texts that are drawn over each other, with no ground between them. */
function collisions(): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines: { element: Element; text: string; box: DOMRect }[] = [];
  while (walker.nextNode()) {
    const { parentElement: element, data: text } = walker.currentNode as Text;
    const range = new Range();
    range.selectNode(walker.currentNode);
    if (text.trim()) for (const box of range.getClientRects()) lines.push({ element, text, box });
  }
  return lines.flatMap((a, index) =>
    lines.slice(0, index).flatMap((b) => {
      const [left, right] = [Math.max(a.box.left, b.box.left), Math.min(a.box.right, b.box.right)];
      const [top, bottom] = [Math.max(a.box.top, b.box.top), Math.min(a.box.bottom, b.box.bottom)];
      // Closely set lines share some of their height.
      if (right - left < 3 || bottom - top < Math.min(a.box.height, b.box.height) / 2) return [];
      const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
      const ground = stack.findIndex((each) => getComputedStyle(each).backgroundColor !== "rgba(0, 0, 0, 0)");
      const seen = ground < 0 ? stack : stack.slice(0, ground + 1);
      const isApart = !a.element.contains(b.element) && !b.element.contains(a.element);
      return isApart && seen.includes(a.element) && seen.includes(b.element) ? `"${a.text}" over "${b.text}"` : [];
    }),
  );
}

export async function misfitsOn(page: Page, title: string): Promise<string[]> {
  const folder = process.env.SCREENSHOTS;
  const shoot = (name: string): unknown => folder && page.screenshot({ path: join(folder, `${title} ${name}.png`) });
  await page.locator(".unsettled").waitFor({ state: "detached" });
  const found: string[] = [];
  for (const size of SCREENS) {
    const [width = 0, height = 0] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    // A canvas takes its new size at the end of the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await shoot(size);
    const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(collisions))];
    found.push(...faults.map((misfit) => `${title} at ${size}, ${misfit}`));
  }
  if (folder) {
    await page.emulateMedia({ forcedColors: "active" });
    await shoot("forced");
    await page.emulateMedia({ forcedColors: null });
  }
  return found;
}

/**
 * Waits for the text `landmark`, and checks at every size that the main button is in view, nothing overflows, and no
 * text is under 11 px or over another. If `SCREENSHOTS` names a folder, it gets a picture at each size and one in forced colours.
 */
export async function expectToFit(page: Page, landmark: string): Promise<void> {
  await page.getByText(reading(landmark)).filter({ visible: true }).first().waitFor();
  expect(await misfitsOn(page, landmark)).toEqual([]);
}
