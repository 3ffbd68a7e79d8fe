import { readFileSync } from "node:fs";
import { verifyBytes } from "@shadowdrop/replay";
import { it } from "vitest";
import { parseFumen } from "../src/game/fumen/fumen";
import { nearlyFinishedSprint } from "../src/game/testing/games";
import { describeInBrowser, expect, expectAccessible, hydrated, readBoard } from "./testing";
import { playSolo, press, topOut } from "./testing/solo";

async function downloadedVerdict(page, form) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, form)]);
  return verifyBytes(readFileSync(await download.path()));
}

describeInBrowser("games without a relay", (suite) => {
  it("keeps a solo game through a reload, pauses, and restarts at once", async () => {
    const page = await suite.open("/solo");
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    for (const key of ["Space", "Space"]) await page.keyboard.press(key);
    const { rows, piece } = await readBoard(page);
    expect(rows.join("").replaceAll(".", "")).toHaveLength(8);

    await page.reload();
    await hydrated(page);
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    await page.keyboard.press("c");
    expect(await readBoard(page)).toMatchObject({ rows, piece });
    await press(page, "Export as a fumen");
    const { start } = parseFumen(await page.getByLabel("Fumen link").inputValue());
    expect([start.rows, start.queue[0]]).toEqual([rows, piece]);
    await press(page, "Close");
    await page.keyboard.press("p");
    await expect(page.getByRole("heading", { name: "Paused" })).toHaveCount(0);
    await page.keyboard.press("r");
    expect((await readBoard(page)).rows).toEqual([]);
    expect([sockets, await page.getByRole("timer").count()]).toEqual([[], 0]);
  });

  it("finishes a sprint with a personal best and a replay that verifies in either form", async () => {
    const page = await playSolo(suite, { stored: { "solo-game": nearlyFinishedSprint() } });
    await page.keyboard.press("Space");
    await expect(page.getByRole("status")).toHaveText(/^Finished in 0:\d\d\.\d\d$/);
    await expect(page.getByText("New personal best")).toBeVisible();
    await expect(page.getByText("Unranked: the game was paused and saved.")).toBeVisible();
    await expect(page.getByRole("img", { name: "Stack height" })).toBeVisible();
    const verdict = await downloadedVerdict(page, /\.sdr/);
    expect(verdict).toMatchObject({ valid: true, players: [{ rows: (await readBoard(page)).rows }] });
    expect((await downloadedVerdict(page, /\.json/)).players).toEqual(verdict.players);
    await expectAccessible(page);

    const { rows } = await readBoard(page);
    await page.context().setOffline(true);
    for (const goBack of [() => page.goBack(), () => press(page, "Back")]) {
      await page.getByRole("button", { name: "Watch the replay" }).press("Enter");
      await page.getByLabel("Position").press("End");
      expect((await readBoard(page)).rows).toEqual(rows);
      await goBack();
      await expect(page.getByText("New personal best")).toBeVisible();
    }
    await page.waitForFunction(() => navigation.currentEntry.index === 0);
    await page.context().setOffline(false);
    await page.reload();
    await expect(page.getByRole("button", { name: /40-line sprint.*Best 0:/ })).toBeVisible();
  });

  it("plays a whole marathon with storage blocked, and a stray drop does not dismiss the result", async () => {
    const page = await suite.newPage();
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    await page.goto("/solo");
    await hydrated(page);
    await press(page, /Marathon/);
    const strayIsTaken = await page.evaluate(async () => {
      const space = (type) => new KeyboardEvent(type, { code: "Space", cancelable: true });
      let stray = null;
      while (document.querySelector(".play.live")) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(space(type));
        // Stamped now, however long the result then takes to draw.
        stray = space("keydown");
        await Promise.resolve();
      }
      return !dispatchEvent(stray);
    });
    expect(strayIsTaken).toBe(true);
    await expect(page.getByRole("status")).toHaveText("Game over");
    await expect(page.getByText("New personal best")).toBeVisible();
  });

  it("plays a bot in a worker, as a shadow or side by side", async () => {
    const page = await suite.open("/bot");
    await expectAccessible(page);
    await press(page, /Sharp/);
    await page.keyboard.press("p");
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    await page.keyboard.press("p");
    expect(await page.locator(".countdown").count()).toBe(1);
    await expect.poll(async () => (await readBoard(page, "Opponent's board")).rows.length).toBeGreaterThan(0);
    // The bot's, and one that waits to review the game.
    await expect.poll(() => page.workers()).toHaveLength(2);
    const offset = async () => {
      const [own, other] = await Promise.all(
        ["Your board", "Opponent's board"].map((name) => page.getByRole("img", { name }).boundingBox()),
      );
      return other.x - own.x;
    };
    for (const key of ["Control+v", "Meta+v"]) await page.keyboard.press(key);
    expect(await offset()).toBe(0);
    await page.keyboard.press("v");
    expect(await offset()).toBeGreaterThan(300);

    await topOut(page);
    await expect(page.getByRole("status")).toHaveText("You lost");
    expect(await downloadedVerdict(page, /\.sdr/)).toMatchObject({ valid: true, result: { winner: 1 } });
    await expectAccessible(page);
    await press(page, "Watch the replay");
    await expect(page.getByRole("heading", { name: "You v Sharp bot" })).toBeVisible();
    await page.goBack();
    await press(page, "Rematch");
    await expect(page.getByRole("heading", { name: "Sharp bot · 0–1" })).toBeVisible();
    expect((await readBoard(page)).rows).toEqual([]);
  });

  it("takes no click until its script can act on it", async () => {
    const page = await suite.newPage({ javaScriptEnabled: false });
    await page.goto("/solo");
    await expect(page.getByRole("button", { name: "Marathon" })).toHaveCSS("pointer-events", "none");
  });

  it("says so when a page's code, or a part of it, cannot be fetched", async () => {
    const page = await suite.newPage();
    await page.route(/(bot-page|settings-dialog)-.*\.js/, (route) => route.abort());
    await page.goto("/bot");
    await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
    await expectAccessible(page);
    await press(page, "Settings");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(suite.errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
  });
});
