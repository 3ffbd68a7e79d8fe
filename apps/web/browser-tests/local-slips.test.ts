import { it } from "vitest";
import { nearlyFinishedSprint } from "../src/game/testing/games";
import { describeInBrowser, expect, hydrated, readBoard } from "./testing";
import { playSolo, press } from "./testing/solo";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Presses R as if at that time. */
function restartAt(page, timeMs) {
  return page.evaluate((value) => {
    for (const type of ["keydown", "keyup"])
      dispatchEvent(Object.defineProperty(new KeyboardEvent(type, { code: "KeyR" }), "timeStamp", { value }));
  }, timeMs);
}

async function openTab(beside) {
  const page = await beside.context().newPage();
  await page.goto("/solo");
  await hydrated(page);
  return page;
}

describeInBrowser("slips in a local game", (suite) => {
  it("asks before a record is thrown away, and keeps Restart clear of Pause", async () => {
    const page = await playSolo(suite, { stored: { bests: { marathon: 10 } } });
    const [restart, pause] = await Promise.all(["Restart", "Pause"].map((name) => button(page, name).boundingBox()));
    expect(Math.abs(pause.x - restart.x) - restart.width).toBeGreaterThanOrEqual(16);
    await page.keyboard.press("Space");
    const { rows } = await readBoard(page);
    await button(page, "Pause").dblclick();
    await press(page, "Change mode");
    await expect(page.getByRole("alert")).toContainText("beating your best");
    await expect(button(page, "Keep playing")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button(page, "Pause")).toBeVisible();

    for (const timeMs of [1000, 1150]) await restartAt(page, timeMs);
    await expect(heading(page, "Restart?")).toBeVisible();
    expect((await readBoard(page)).rows).toEqual(rows);
    await restartAt(page, 1400);
    expect((await readBoard(page)).rows).toEqual([]);
    await expect(button(page, "Pause")).toBeVisible();
  });

  it("keeps each tab's game, and offers one whose tab is gone", async () => {
    const first = await playSolo(suite, { stored: { "solo-game": nearlyFinishedSprint() } });
    await first.keyboard.press("p");
    const { rows } = await readBoard(first);

    const second = await openTab(first);
    await press(second, "Change mode");
    await expect(heading(second, "Change mode?")).toBeVisible();
    await button(second, "Change mode").press("Enter");
    await second.keyboard.press("Enter");
    for (const key of ["Space", "p"]) await second.keyboard.press(key);
    const secondRows = (await readBoard(second)).rows;

    for (const [page, own] of [
      [first, rows],
      [second, secondRows],
    ]) {
      await page.reload();
      await hydrated(page);
      expect((await readBoard(page)).rows).toEqual(own);
    }
    await first.close();
    await press(second, "Change mode");
    await second.getByRole("button", { name: /Continue.*40-line sprint/ }).press("Enter");
    expect((await readBoard(second)).rows).toEqual(rows);
  });

  it("keeps what a tab did not hear another set, and asks before resetting settings", async () => {
    const page = await playSolo(suite, { stored: { "solo-game": nearlyFinishedSprint() } });
    const stored = (key) => page.evaluate((name) => JSON.parse(localStorage.getItem(`shadowdrop:${name}`)), key);
    // A page's own writes raise no event in it, just as if it had been asleep.
    await page.evaluate(() => {
      localStorage.setItem("shadowdrop:settings", '{"dasMs":90}');
      localStorage.setItem("shadowdrop:bests", '{"marathon":5000}');
    });
    await page.keyboard.press("Space");
    await press(page, "Mute");
    expect(await stored("settings")).toMatchObject({ dasMs: 90, muted: true });
    expect(await stored("bests")).toMatchObject({ marathon: 5000, sprint: expect.any(Number) });

    await press(page, "Settings");
    await press(page, "Reset all settings");
    await expect(button(page, "Cancel")).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await stored("settings")).toMatchObject({ muted: true });
    await button(page, "Reset all settings").press("Enter");
    await button(page, "Reset").press("Enter");
    expect(await stored("settings")).toMatchObject({ dasMs: 167, muted: false });
    await expect(heading(page, "Settings")).toBeVisible();
  });
});
