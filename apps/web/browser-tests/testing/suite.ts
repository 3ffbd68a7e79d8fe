import { type Browser, type BrowserContextOptions, expect as expectOnPage, type Page } from "@playwright/test";
import { findChromium, launchChromium } from "@shadowdrop/testing/chromium";
import { TestServer } from "@shadowdrop/testing/server";
import { cannotRun } from "@shadowdrop/testing/systems";
import { afterAll, afterEach, beforeAll, describe } from "vitest";

/** Playwright's retrying assertions, patient enough for a busy machine. */
export const expect = expectOnPage.configure({ timeout: 15_000 });

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };

const MISSING =
  "NO CHROMIUM FOUND. Install it (apt install chromium, or npx playwright install chromium) or set CHROMIUM_PATH.";

export interface Suite {
  readonly server: TestServer;
  /** Console errors and uncaught exceptions from every page. Any that a test leaves here fail it. */
  readonly errors: string[];
  /** A blank page in a context of its own, and so a new guest. It is closed after the test. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** A new page at a path or a URL, hydrated. */
  open(address: string, options?: BrowserContextOptions): Promise<Page>;
}

export async function hydrated(page: Page): Promise<void> {
  await page.locator("#app[data-hydrated]").waitFor({ state: "attached" });
}

/** A `describe` with a real Chromium and the built server, which gets `env` as its settings. */
export function describeInBrowser(
  name: string,
  define: (suite: Suite) => void,
  env: Record<string, string> = {},
): void {
  const executable = findChromium();
  if (!executable) {
    cannotRun(name, MISSING);
    return;
  }
  describe(name, () => {
    const server = new TestServer(env);
    const errors: string[] = [];
    let browser: Browser | undefined;
    beforeAll(async () => {
      browser = await launchChromium(executable);
      await server.start();
    });
    afterEach(async () => {
      const seen = [...errors];
      for (const context of browser?.contexts() ?? []) await context.close();
      errors.length = 0;
      expect(seen, "console errors").toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), server.dispose()]));

    async function newPage(options: BrowserContextOptions = DESKTOP): Promise<Page> {
      const context = await (browser as Browser).newContext({ baseURL: server.url, ...options });
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      return context.newPage();
    }
    async function open(address: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(options);
      await page.goto(address);
      await hydrated(page);
      return page;
    }
    define({ server, errors, newPage, open });
  });
}
