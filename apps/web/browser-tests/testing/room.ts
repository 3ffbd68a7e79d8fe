import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import { placementsOf } from "@shadowdrop/bot";
import { type Cell, createBoard, type InputKind, WELL_WIDTH } from "@shadowdrop/engine";
import { readBoard, type ShownBoard } from "./screen";
import { DESKTOP, expect, hydrated, type Suite } from "./suite";
import { interpose, type Wire } from "./wire";

/** By part of its name, so that a second button whose name contains this one's is an error. */
export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name });
}

export async function connected(page: Page): Promise<void> {
  await expect(page.locator(".connection")).toHaveAttribute("data-connection", "live");
}

export async function enter(page: Page, link: string): Promise<Page> {
  await page.goto(link);
  await hydrated(page);
  await connected(page);
  return page;
}

/** A new room with Ada as its seated host. Her page is still blank. */
export async function newRoom(suite: Suite, options: BrowserContextOptions = DESKTOP): Promise<[Page, string]> {
  const ada = await suite.newPage(options);
  const response = await ada.request.post("/api/rooms", { data: { name: "Ada", sit: true } });
  return [ada, `/r/${(await response.json()).code}`];
}

export async function join(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
  await expect(button(page, "Ready")).toBeVisible();
}

/** Ada and Bo, seated in a new room. `wire` is Bo's network. */
export async function seatTwo(suite: Suite, wire?: Wire): Promise<{ ada: Page; bo: Page; link: string }> {
  const [ada, link] = await newRoom(suite);
  const bo = await suite.newPage();
  if (wire) await interpose(bo, wire);
  await Promise.all([enter(ada, link), enter(bo, link)]);
  await join(bo, "Bo");
  return { ada, bo, link };
}

export async function inPlay(...pages: Page[]): Promise<void> {
  for (const page of pages) await expect(page.locator(".play.live:not(:has(.countdown))")).toBeVisible();
}

export async function startRound(pages: Page[], name = "Ready"): Promise<void> {
  for (const page of pages) await button(page, name).click();
  await inPlay(...pages);
}

export async function say(page: Page, text: string): Promise<void> {
  const field = page.getByRole("textbox", { name: "Message" });
  await field.fill(text);
  await field.press("Enter");
}

export async function setClock(page: Page, minutes: string, seconds: string): Promise<void> {
  await button(page, "Set clock").click();
  await page.getByRole("textbox", { name: "Minutes" }).fill(minutes);
  await page.getByRole("textbox", { name: "Seconds" }).fill(seconds);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function expectRows(page: Page, well: string, rows: readonly string[]): Promise<void> {
  await expect(page.getByRole("img", { name: well })).toHaveAttribute("data-rows", rows.join("/"));
}

/** Hard drops, and resolves to the stack that results. */
export async function drop(page: Page): Promise<string[]> {
  await page.keyboard.press("Space");
  return (await readBoard(page)).rows;
}

const KEYS: Partial<Record<InputKind, readonly string[]>> = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  slideLeft: Array(5).fill("ArrowLeft"),
  slideRight: Array(5).fill("ArrowRight"),
  rotateCw: ["x"],
  rotateCcw: ["z"],
  rotate180: ["a"],
  hardDrop: ["Space"],
};

export interface Plan {
  readonly keys: readonly string[];
  /** The rows that it completes, top first, as they are without the piece. */
  readonly partialRows: readonly string[];
}

function costOf(rows: readonly string[], cells: readonly Cell[]): number {
  const filled = (x: number, y: number): boolean =>
    y < 0 || (rows[rows.length - 1 - y]?.[x] ?? ".") !== "." || cells.some(([cx, cy]) => cx === x && cy === y);
  return cells.reduce((sum, [x, y]) => sum + y + (filled(x, y - 1) ? 0 : 8), 0);
}

/** Keys that put the falling piece low and flat, from any height, as gravity may have moved it meanwhile. */
export function planFor({ rows, piece }: ShownBoard): Plan {
  const board = createBoard({ seed: 0, start: { rows, queue: piece ?? "" } });
  const [best] = placementsOf(board)
    .filter(({ inputs }) => inputs.every((input) => input in KEYS))
    .sort((a, b) => costOf(rows, a.cells) - costOf(rows, b.cells));
  if (!best) throw new Error("The piece cannot be placed.");
  const added = (y: number): number => best.cells.filter((cell) => cell[1] === y).length;
  return {
    keys: best.inputs.flatMap((input) => KEYS[input] ?? []),
    partialRows: rows.filter(
      (row, index) => row.replaceAll(".", "").length + added(rows.length - 1 - index) === WELL_WIDTH,
    ),
  };
}

/** Each release is sent with its press, so that a busy machine cannot hold a key long enough to repeat. */
export async function pressKeys(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}
