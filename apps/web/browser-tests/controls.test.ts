import { DEFAULT_LOOK } from "@shadowdrop/painter";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, LAN_HOST, PHONE, readBoard } from "./testing";
import { colourAt } from "./testing/canvas";
import { playSolo, press } from "./testing/solo";

const leftOf = async (page) => (await readBoard(page)).left;

async function swipe(page, points) {
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const send = (type, touchPoints, ms) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + ms / 1000 });
  for (const [index, [x, y, ms]] of points.entries()) await send(index ? "touchMove" : "touchStart", [{ x, y }], ms);
  await send("touchEnd", [], points.at(-1)[2]);
}

describeInBrowser("controls", (suite) => {
  it("plays by keyboard, each key showing in the next frame, and Space presses no button", async () => {
    const page = await playSolo(suite, { stored: { settings: { version: 1, dasMs: 400 } } });
    await page.getByRole("button", { name: "Restart" }).focus();
    await page.keyboard.press("ArrowLeft");
    expect(await leftOf(page)).toBe(2);
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => leftOf(page)).toBe(0);
    await page.keyboard.up("ArrowLeft");
    for (const key of ["Space", "c", "ArrowUp", "Space", "Space", "a", "z", "x", "Space"])
      await page.keyboard.press(key);
    expect((await readBoard(page)).rows).toEqual([
      "...TTT....",
      "....T.....",
      "....OO....",
      "....OO....",
      ".....I....",
      ".....I....",
      "J....I....",
      "JJJ..I....",
    ]);
    await expect(page.getByRole("img", { name: "Hold: Z" })).toBeVisible();
    await expectAccessible(page);
  });

  it("takes a key as soon as the countdown has gone, even if frames' times run ahead of keys'", async () => {
    const page = await suite.open("/bot");
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => request((nowMs) => draw(nowMs + 100));
      new MutationObserver((changes) => {
        const gone = changes.flatMap(({ removedNodes }) => [...removedNodes]);
        if (document.querySelector(".countdown") || !gone.some((node) => node.className === "countdown")) return;
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
      }).observe(document.body, { childList: true, subtree: true });
    });
    await page.getByRole("button", { name: "Level 1" }).click();
    await expect.poll(async () => (await readBoard(page)).rows.length, { timeout: 8000 }).toBeGreaterThan(0);
  });

  it("leaves modified keys, fields and dialogs alone, and lets go of keys on a blur or an input method", async () => {
    const page = await playSolo(suite, { stored: { settings: { version: 1, dasMs: 400, arrMs: 0 } } });
    for (const key of ["Control+c", "Meta+c", "Alt+c"]) await page.keyboard.press(key);
    await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    await page.keyboard.type("c rp");
    await expect(page.getByRole("textbox")).toHaveValue("c rp");
    await page.getByRole("textbox").evaluate((field) => field.remove());
    expect(await readBoard(page)).toMatchObject({ piece: "J", rows: [] });

    for (const [code, loss, left] of [
      ["ArrowRight", "blur", 4],
      ["ArrowLeft", "compositionstart", 3],
    ]) {
      await page.evaluate(
        ([code, loss]) =>
          [new KeyboardEvent("keydown", { code }), new Event(loss)].map((event) => dispatchEvent(event)),
        [code, loss],
      );
      await page.waitForTimeout(450);
      expect(await leftOf(page)).toBe(left);
    }

    await press(page, "Settings");
    await page.getByRole("slider", { name: "Volume" }).press("r");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();
  });

  it("remembers handling, keys and looks", async () => {
    const page = await playSolo(suite);
    await press(page, "Settings");
    await page.getByRole("slider", { name: "ARR" }).fill("0");
    await page.getByRole("slider", { name: "Shadow opacity" }).fill("40");
    await page.getByLabel("Patterns on pieces").check();
    await page.getByLabel("Reduce motion").check();
    await press(page, "Add a key for Hard drop");
    await page.keyboard.press("c");
    await expect(page.getByText("That key is no longer “Hold”.")).toBeVisible();
    await press(page, "Remove Space from Hard drop");
    for (const key of ["Tab", "Escape"]) {
      await page.getByRole("button", { name: "Add a key for Half turn" }).press("Enter");
      await page.keyboard.press(key);
    }
    await expect(page.getByRole("button", { name: /from Half turn/ })).toHaveText(["A", "Pad Y", "Escape"]);
    await expectAccessible(page);

    await page.reload();
    await hydrated(page);
    await expect(page.locator(".card")).toHaveCSS("animation-name", "none");
    // The J's mark is a dark stroke down the middle of each block.
    const { bottom } = await readBoard(page);
    await expect.poll(() => colourAt(page, 4, bottom)).toBe(DEFAULT_LOOK.ground);
    expect(await colourAt(page, 4.3, bottom)).toBe(DEFAULT_LOOK.inks.J);
    await press(page, "Resume");
    for (const key of ["Space", "c"]) await page.keyboard.press(key);
    expect((await readBoard(page)).rows).toEqual(["...J......", "...JJJ...."]);
    await press(page, "Settings");
    await expect(page.getByRole("slider", { name: "ARR" })).toHaveValue("0");
    await expect(page.getByRole("slider", { name: "Shadow opacity" })).toHaveValue("40");
  });

  it("plays by gamepad, with sound until muted, and keeps the screen awake", async () => {
    const prepare = () => {
      // A browser under test has no gamepad to plug in, no ears and no screen.
      Object.assign(window, {
        notes: 0,
        wakeLocks: 0,
        pad: { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) },
      });
      navigator.getGamepads = () => [null, window.pad];
      navigator.wakeLock.request = async () => ({ held: ++window.wakeLocks, release: () => window.wakeLocks-- });
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.notes++;
        start.call(this, when);
      };
    };
    const page = await playSolo(suite, { prepare });
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await page.evaluate(() => window.pad.axes.fill(-1));
    await expect.poll(() => leftOf(page)).toBe(0);
    await page.evaluate(() => Object.assign(window.pad.buttons[12], { pressed: true }));
    await expect.poll(async () => (await readBoard(page)).rows).toEqual(["J.........", "JJJ......."]);
    await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.wakeLocks)).toBe(1);

    await press(page, "Mute");
    const notes = await page.evaluate(() => window.notes);
    await page.keyboard.press("Space");
    expect((await readBoard(page)).piece).toBe("I");
    await page.evaluate(() => Object.assign(window.pad.buttons[9], { pressed: true }));
    await expect.poll(() => page.evaluate(() => [window.notes, window.wakeLocks])).toEqual([notes, 0]);
  });

  it("plays by a gamepad with a hat, binds its trigger, and takes nothing from it at rest", async () => {
    const prepare = () => {
      const pad = { mapping: "", axes: [-1, 1, -1, 9 / 7], buttons: [{ pressed: true }] };
      let onRead = () => undefined;
      navigator.getGamepads = () => {
        onRead();
        return [pad];
      };
      window.moveAxis = (index, value) =>
        new Promise((resolve) => {
          pad.axes[index] = value;
          onRead = resolve;
        });
    };
    const page = await playSolo(suite, { prepare, stored: { settings: { version: 1, dasMs: 400 } } });
    const move = (index, values) =>
      page.evaluate(
        async ([index, values]) => {
          for (const value of values) await window.moveAxis(index, value);
        },
        [index, values],
      );
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await move(2, [-1, -1]);
    const { cells, bottom } = await readBoard(page);
    expect(cells.map(([x, y]) => `${x},${y - bottom}`).sort()).toEqual(["3,0", "3,1", "4,0", "5,0"]);
    await move(3, [5 / 7, 9 / 7]);
    expect(await leftOf(page)).toBe(2);

    await press(page, "Settings");
    await press(page, "Add a key for Hard drop");
    await move(2, [0, 1, -1]);
    await expect(page.getByRole("button", { name: "Remove Pad axis 2+ from Hard drop" })).toBeVisible();
    await press(page, "Close");
    await page.keyboard.press("p");
    await move(2, [1, -1]);
    expect((await readBoard(page)).rows).toEqual(["..J.......", "..JJJ....."]);
  });

  it("plays by gestures and buttons on a phone over plain http, and never scrolls", async () => {
    const page = await playSolo(suite, { context: PHONE, origin: `http://${LAN_HOST}:${suite.server.port}` });
    await expect(page.getByText("Flick down")).toBeVisible();
    await swipe(page, [
      [250, 400, 0],
      [200, 404, 150],
      [150, 406, 300],
    ]);
    expect(await leftOf(page)).toBe(0);
    await swipe(page, [
      [200, 400, 0],
      [200, 400, 50],
    ]);
    await swipe(page, [
      [200, 300, 0],
      [204, 360, 30],
      [210, 440, 60],
    ]);
    expect((await readBoard(page)).rows).toEqual([".JJ.......", ".J........", ".J........"]);
    await swipe(page, [
      [200, 500, 0],
      [200, 440, 30],
      [200, 380, 60],
    ]);
    await expect(page.getByRole("img", { name: "Hold: Z" })).toBeVisible();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, document.documentElement.scrollWidth])).toEqual([
      0, 1, 390,
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);

    await press(page, "Settings");
    await page.getByLabel("On-screen buttons").check();
    await press(page, "Close");
    await press(page, "Resume");
    for (const name of ["Move right", "Hard drop"]) await page.getByRole("button", { name }).tap();
    expect((await readBoard(page)).rows.at(-1)).toBe(".J..IIII..");
    await expectAccessible(page);
  });
});
