import { readFileSync } from "node:fs";
import { it } from "vitest";
import { nearlyFinishedSprint } from "../src/game/testing/games";
import { describeInBrowser, expect, readBoard } from "./testing";
import { expectRows, inPlay, seatTwo, startRound } from "./testing/room";
import { playSolo, press } from "./testing/solo";

const released = JSON.parse(readFileSync(new URL("../fixtures/storage-0.1.0.json", import.meta.url), "utf8"));

const storedIn = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), `shadowdrop:${key}`);
const releasedValue = (key) => JSON.parse(released.localStorage.find(({ name }) => name === `shadowdrop:${key}`).value);

/** What each slider, switch and key binding shows. */
function readSettings(dialog) {
  return [...dialog.querySelectorAll("input, .key")].map((control) =>
    control.labels[0]
      ? `${control.labels[0].textContent}: ${control.type === "checkbox" ? control.checked : control.value}`
      : control.ariaLabel,
  );
}

describeInBrowser("a browser's storage from version 0.1.0", (suite) => {
  function openSolo() {
    const origins = [{ origin: suite.server.url, localStorage: released.localStorage }];
    return suite.open("/solo", { storageState: { cookies: [], origins } });
  }

  it("opens with the game as it was paused, every setting, and the personal best", async () => {
    const page = await openSolo();
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    expect(await readBoard(page)).toEqual(released.shown.board);
    await expect(page.locator(".local")).toHaveText(released.shown.gameText);
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
    await press(page, "Settings");
    expect(await page.getByRole("dialog").evaluate(readSettings)).toEqual(released.shown.settings);
    await press(page, "Close");
    await press(page, "Change mode");
    await expect(page.getByRole("button", { name: "Marathon" })).toContainText(released.shown.best);
  });

  // A page of that version may still be open in another tab.
  it("is written back with all that version reads", async () => {
    const page = await openSolo();
    await press(page, "Mute");
    expect(await storedIn(page, "settings")).toMatchObject({ ...releasedValue("settings"), muted: false });
    // That page takes `version` for the rules', so a game under other rules must not be saved as version 1.
    await expect.poll(() => storedIn(page, "solo-game")).toEqual({ ...releasedValue("solo-game"), rulesVersion: 1 });

    const bests = releasedValue("bests");
    const sprint = nearlyFinishedSprint();
    const sprinter = await playSolo(suite, { stored: { bests, "solo-game": sprint } });
    await sprinter.keyboard.press("Space");
    await expect.poll(() => storedIn(sprinter, "bests")).toEqual({ ...bests, sprint: expect.any(Number), version: 1 });
  });

  it("gives a room the moves that its tab had not delivered", async () => {
    // The stored moves are the round's first, so the relay must have none of Bo's before them.
    let losing = true;
    const { ada, bo, link } = await seatTwo(suite, {
      fromPage: (message) => (losing && message.type === "batch" ? null : message),
    });
    await startRound([ada, bo]);
    const [{ name, value }] = released.sessionStorage;
    const key = name.replace(/\w+$/, link.slice("/r/".length));
    await bo.addInitScript(([item, text]) => sessionStorage.setItem(item, text), [key, value]);
    await bo.reload();
    losing = false;
    await inPlay(bo);
    await expect
      .poll(async () => (await readBoard(bo)).rows.join("").replaceAll(".", "").length)
      .toBe(released.shown.undeliveredCells);
    await expectRows(ada, "Opponent's board", (await readBoard(bo)).rows);
    const { tab, loads } = JSON.parse(value);
    expect(await bo.evaluate((item) => JSON.parse(sessionStorage.getItem(item)), key)).toMatchObject({
      tab,
      loads: loads + 1,
    });
  });
});
