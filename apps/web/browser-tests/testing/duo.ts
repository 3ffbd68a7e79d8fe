import type { BrowserContextOptions, Page } from "@playwright/test";
import { readBoard, type ShownBoard } from "./screen";
import { expect, hydrated, type Suite } from "./suite";

interface FakePads {
  plug(index: number): void;
  unplug(index: number): void;
  /** Resolves once the page has read the press and the release. */
  tap(index: number, button: number): Promise<void>;
}

declare const pads: FakePads;

/** Runs in the page. A browser under test has no gamepad to plug in, so these stand in at `getGamepads`. */
function fakePads(): void {
  const slots: ({ buttons: { pressed: boolean }[] } | null)[] = [null, null, null, null];
  let onRead = (): void => undefined;
  const tell = (type: string, gamepad: unknown): unknown => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  const getGamepads = (): unknown => {
    onRead();
    return slots;
  };
  const pads: FakePads = {
    plug(index) {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      const pad = { index, id: "Twin", mapping: "standard", axes: [0, 0], buttons };
      slots[index] = pad;
      tell("gamepadconnected", pad);
    },
    unplug: (index) => tell("gamepaddisconnected", slots.splice(index, 1, null)[0]),
    async tap(index, button) {
      for (const pressed of [true, false]) {
        slots[index]?.buttons.splice(button, 1, { pressed });
        await new Promise<void>((resolve) => {
          onRead = resolve;
        });
      }
    },
  };
  Object.assign(navigator, { getGamepads });
  Object.assign(window, { pads });
}

export const plug = (page: Page, index: number): Promise<void> => page.evaluate((at) => pads.plug(at), index);
export const unplug = (page: Page, index: number): Promise<void> => page.evaluate((at) => pads.unplug(at), index);
export const tapPad = (page: Page, index: number, button: number): Promise<void> =>
  page.evaluate((press) => pads.tap(press.index, press.button), { index, button });

/** `/duo` with Ann on the left and Bo on the right, gamepads to plug in, and a clock that can skip. */
export async function openDuo(suite: Suite, terms: object, context?: BrowserContextOptions): Promise<Page> {
  const players = ["Ann", "Bo"].map((name) => ({ name, dasMs: 400 }));
  const localStorage = [{ name: "shadowdrop:duo", value: JSON.stringify({ players, terms }) }];
  const storageState = { cookies: [], origins: [{ origin: suite.server.url, localStorage }] };
  const page = await suite.newPage({ ...context, storageState });
  await page.clock.install();
  await page.addInitScript(fakePads);
  await page.goto("/duo");
  await hydrated(page);
  return page;
}

export async function skipCountdown(page: Page): Promise<void> {
  await expect(page.locator(".play.live")).toHaveCount(2);
  await page.clock.fastForward(3000);
  await expect(page.locator(".countdown")).toHaveCount(0);
}

export function boardOf(page: Page, name: string, layer: "board" | "shadow" = "board"): Promise<ShownBoard> {
  return readBoard(page, `\u2068${name}\u2069's ${layer}`);
}

/** Drops until the round is over. */
export async function dropOut(page: Page, drop: () => Promise<unknown>): Promise<void> {
  while (await page.locator(".play.live").count()) await drop();
}
