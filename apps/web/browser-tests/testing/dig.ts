import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { digInputs } from "../../src/game/testing/dig";

const KEYS = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  slideLeft: Array(9).fill("ArrowLeft"),
  slideRight: Array(9).fill("ArrowRight"),
  rotateCw: ["KeyX"],
  rotateCcw: ["KeyZ"],
  rotate180: ["KeyA"],
  hardDrop: ["Space"],
};

const DAY_MS = 86_400_000;
const LONGEST_TEST_MS = 120_000;

/** The built server's clock cannot be set, so a test that a new day or week might interrupt waits for it instead. */
export async function clearOfMidnight(): Promise<void> {
  const leftMs = DAY_MS - (Date.now() % DAY_MS);
  if (leftMs < LONGEST_TEST_MS) await sleep(leftMs);
}

/** Does what starts a ranked run, and resolves to the seed that the server gave it. */
export async function seedGranted(page: Page, start: () => Promise<unknown>): Promise<number> {
  const [response] = await Promise.all([page.waitForResponse(/\/attempts$/), start()]);
  return (await response.json()).seed;
}

export async function countedDown(page: Page): Promise<void> {
  await page.locator(".play.live").waitFor();
  await page.locator(".countdown").waitFor({ state: "detached" });
}

/** Presses the keys in the page, where a busy machine cannot hold one down for so long that it repeats. */
export async function typeInputs(page: Page, inputs: readonly string[]): Promise<void> {
  await page.evaluate(
    async (codes) => {
      for (const code of codes) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        if (code === "Space") await new Promise((resolve) => setTimeout(resolve, 15));
      }
    },
    inputs.flatMap((kind) => KEYS[kind]),
  );
}

/** Clears a Dig by keys. A `detour` sets the run apart from one that would otherwise be its copy. */
export async function digOut(page: Page, seed: number, detour: string[] = []): Promise<void> {
  const inputs = [...detour, ...digInputs(seed)];
  await countedDown(page);
  await typeInputs(page, inputs);
  await page.getByRole("heading", { name: /^Finished in/ }).waitFor();
}
