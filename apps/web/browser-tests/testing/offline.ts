import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { createBot } from "@shadowdrop/bot";
import { createBoard, packAction, playBoard } from "@shadowdrop/engine";
import { BUILT } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { countedDown, typeInputs } from "./dig";
import { press } from "./solo";
import { expect } from "./suite";

export function buildOf(page: Page): Promise<string> {
  return page.evaluate(() => JSON.parse(document.getElementById("page-data").textContent).site.build);
}

/** The addresses in each of the browser's caches, by its name. */
export function stored(page: Page): Promise<Record<string, string[]>> {
  return page.evaluate(async () => {
    const addressesIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
    return Object.fromEntries(await Promise.all((await caches.keys()).map(async (n) => [n, await addressesIn(n)])));
  });
}

/** Waits until the worker in charge has a whole copy whose name holds `version`: a build or a language. */
export async function installed(page: Page, version = ""): Promise<void> {
  const isDone = async (part) => {
    const hasCopy = (await caches.keys()).some((name) => name.includes(part));
    const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
    return hasCopy && !installing && !waiting && active?.state === "activated";
  };
  await expect.poll(() => page.evaluate(isDone, version), { timeout: 60_000 }).toBe(true);
}

/** The server's build with every script and style changed and renamed, as by a release. `change` may edit one further. */
export function nextBuild(tag: string, change = (_name: string, text: string): string => text): string {
  const built = join(scratchFolder(), "dist");
  cpSync(BUILT, built, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  for (const name of ["node_modules", "package.json"]) symlinkSync(join(BUILT, "..", name), join(built, "..", name));
  const assets = new Set(readdirSync(join(built, "web/assets")));
  const renamed = (text) => text.replace(/[\w-]+\.(js|css)\b/g, (name) => (assets.has(name) ? `${tag}-${name}` : name));
  for (const name of readdirSync(join(built, "web"), { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|css|json)$/.test(name)) continue;
    const text = readFileSync(join(built, "web", name), "utf8");
    rmSync(join(built, "web", name));
    writeFileSync(join(built, "web", renamed(name)), change(name, renamed(text)));
  }
  return built;
}

const SEED = 3;
const ROWS_TO_WIN = 26;

/** On the bots' page. It plays so fast that the bot is buried before it has cleared a row. */
export async function beatBeginner(page: Page): Promise<void> {
  const bot = createBot({ level: 2, seed: 1, piecesPerSecond: 10 });
  const inputs = [];
  let board = createBoard({ seed: SEED });
  for (let timeMs = 0; board.piece && board.rowsSent < ROWS_TO_WIN; timeMs += 10) {
    const kinds = bot.inputsAt(board, null, timeMs);
    inputs.push(...kinds);
    const actions = kinds.map((kind) => packAction(timeMs, kind));
    board = playBoard(board, actions).board;
  }
  await page.evaluate((seed) => {
    crypto.getRandomValues = (array) => array.fill(seed);
  }, SEED);
  await press(page, /Beginner/);
  await countedDown(page);
  await typeInputs(page, inputs);
}
