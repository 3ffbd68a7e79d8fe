import type { BrowserContextOptions, Page } from "@playwright/test";
import { readBoard } from "./screen";
import { hydrated, type Suite } from "./suite";

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

interface SoloOptions {
  /** Put in the browser's storage first. */
  readonly stored?: Record<string, unknown>;
  readonly context?: BrowserContextOptions;
  /** Runs in the page before its own scripts. */
  readonly prepare?: () => void;
  readonly origin?: string;
}

/** Resumes a saved solo game, by default a new marathon that deals J Z I O T S L. */
export async function playSolo(
  suite: Suite,
  { stored, context, prepare, origin = suite.server.url }: SoloOptions = {},
): Promise<Page> {
  const game = { version: 1, seed: 1, mode: "marathon", elapsedMs: 0, actions: [] };
  const localStorage = Object.entries({ "solo-game": game, ...stored }).map(([name, value]) => ({
    name: `shadowdrop:${name}`,
    value: JSON.stringify(value),
  }));
  const page = await suite.newPage({ ...context, storageState: { cookies: [], origins: [{ origin, localStorage }] } });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${origin}/solo`);
  await hydrated(page);
  await press(page, "Resume");
  return page;
}

/** Hard drops until the own board has topped out. */
export async function topOut(page: Page): Promise<void> {
  while ((await readBoard(page)).piece) await page.keyboard.press("Space");
}
