import { test } from "vitest";
import { describeInBrowser, expect } from "./testing";
import { granted, headless, READY, SIT } from "./testing/headless";
import { button, enter, inPlay, newRoom, setClock } from "./testing/room";

/** Runs in the page. Like Chrome's Translate, it swaps each text node for nested `font` elements, now and as they come. */
function translate() {
  const swapAll = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => each.data.trim() && !each.parentElement.closest("font"))) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      text.replaceWith(font);
    }
    requestAnimationFrame(swapAll);
  };
  swapAll();
}

/** The darkest and lightest green in a screenshot of an area. */
async function rangeIn(page, clip) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const greens = context.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 1);
      return [Math.min(...greens), Math.max(...greens)];
    },
    [...(await page.screenshot({ clip }))],
  );
}

describeInBrowser("a browser that changes the page", (suite) => {
  test("by translating it leaves the clock, the score and every label alive", async () => {
    const [ada, link] = await newRoom(suite);
    await enter(ada, link);
    await ada.evaluate(translate);
    await expect(ada.locator(".waiting-line")).toHaveText("WAITING FOR AN OPPONENT.");
    await setClock(ada, "5", "0");
    await button(ada, "Start clock").click();
    const bo = await headless(suite, link, "Bo", SIT);
    await expect(ada.locator(".spectators")).toHaveText("0 WATCHING");
    await headless(suite, link, "Cy");
    await expect(ada.locator(".spectators")).toHaveText("1 WATCHING");
    await button(ada, "Ready").click();
    await expect(ada.locator(".player.own .player-state")).toHaveText("YOU · HOST READY");
    await granted(bo, READY);
    await inPlay(ada);
    await ada.keyboard.press("Space");
    await expect(ada.locator('[data-figure="Score"]')).toHaveText(/^[1-9]\d$/);
    await expect(ada.getByRole("timer")).toHaveText(/^04:\d\d$/);
    await expect(ada.locator(".player.own .player-state")).toHaveText("YOU · HOST");
  });

  test("by forcing colours still shows the well's walls and the QR code", async () => {
    const [ada, link] = await newRoom(suite, { forcedColors: "active", colorScheme: "dark", reducedMotion: "reduce" });
    await enter(ada, link);
    const code = ada.getByRole("img", { name: "QR code" });
    await code.evaluate((image) => image.decode());
    const { x, y, width, height } = await code.boundingBox();
    expect(await rangeIn(ada, { x: x + width / 4, y: y + height / 4, width: 40, height: 40 })).toEqual([0, 255]);
    const well = await ada.locator(".well").boundingBox();
    const [, lightest] = await rangeIn(ada, { x: well.x - 4, y: well.y + well.height - 20, width: 8, height: 8 });
    expect(lightest).toBe(255);
  });
});
