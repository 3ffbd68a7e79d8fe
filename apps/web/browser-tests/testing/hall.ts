import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, hydrated } from "./suite";

/** Runs in the page. Keeps its long timers where a test can fire them. A fake clock would upset its sessions too. */
function exposeTimers(): void {
  const [set, clear] = [setTimeout, clearTimeout];
  const pending = new Map();
  Object.assign(window, {
    setTimeout(callback, ms) {
      const id = set(() => pending.delete(id) + callback(), ms);
      if (ms >= 2000 && ms % 2000 === 0) pending.set(id, callback);
      return id;
    },
    clearTimeout: (id) => pending.delete(id) + clear(id),
    async fireTimers() {
      while (pending.size === 0) await new Promise(requestAnimationFrame);
      for (const [id, callback] of [...pending]) window.clearTimeout(id) + callback();
    },
  });
}

export async function openHall(page: Page, link: string): Promise<Page> {
  await page.addInitScript(exposeTimers);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${link}/hall`);
  await hydrated(page);
  return page;
}

/** Hurries the hall's own turning of pages until it shows `wanted`. */
export async function turnTo(wanted: Locator): Promise<void> {
  const isShown = async (): Promise<boolean> => {
    if (await wanted.isVisible()) return true;
    await wanted.page().evaluate(() => window.fireTimers());
    return false;
  };
  await expect.poll(isShown, { intervals: [10] }).toBe(true);
}

/** Runs in the page. */
function cutOff(): string[] {
  const parts = "h1,h2,h4,li,tr,bdi,img,.well,.clock-face,.bracket-match";
  return [...document.querySelectorAll(`.hall :is(${parts})`)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const row = element.parentElement?.closest("li:not(.bracket li),tr,p,header,.hall-slide,.hall");
    const { left, top, right, bottom } = row.getBoundingClientRect();
    const isInRow = box.left > left - 2 && box.top > top - 2 && box.right < right + 2 && box.bottom < bottom + 2;
    const isWhole = element.tagName !== "BDI" || element.scrollWidth <= element.clientWidth + 1;
    return isInRow && isWhole && box.bottom <= innerHeight && box.right <= innerWidth ? [] : element.outerHTML;
  });
}

/** On the two common projectors, and a screen that stands upright. `SCREENSHOTS` keeps a picture of each. */
export async function expectNothingCutOff(hall: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  const found: string[] = [];
  for (const size of ["1080×1920", "1920×1080", "1280×720"]) {
    const [width = 0, height = 0] = size.split("×").map(Number);
    await hall.setViewportSize({ width, height });
    await hall.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    if (folder) await hall.screenshot({ path: join(folder, `hall ${name} ${size}.png`) });
    found.push(...(await hall.evaluate(cutOff)).map((html) => `${name} at ${size}: ${html}`));
  }
  expect(found).toEqual([]);
}
