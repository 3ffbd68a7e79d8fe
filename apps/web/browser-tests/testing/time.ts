import type { Page } from "@playwright/test";

/** Stops a page's installed clock where it is, until `clock.resume`. Fixing the date first leaves no time to skip. */
export async function stopTime(page: Page): Promise<void> {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}
