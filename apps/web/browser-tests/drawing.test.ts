import { EventEmitter, once } from "node:events";
import { until } from "@shadowdrop/client";
import { DEFAULT_LOOK } from "@shadowdrop/painter";
import { it } from "vitest";
import { describeInBrowser, expect, hydrated, PHONE, readBoard } from "./testing";
import { colourAt } from "./testing/canvas";
import { headless, READY, SIT } from "./testing/headless";
import { planFor, pressKeys } from "./testing/room";
import { playSolo } from "./testing/solo";

const { inks, ground, grid, wall } = DEFAULT_LOOK;

/** The share of pixels in which two screenshots plainly differ. */
const differenceOf = (page, shots) =>
  page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          context.drawImage(picture, 0, 0);
          return context.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      return a.filter((value, index) => index % 4 === 1 && Math.abs(value - b[index]) > 60).length / (a.length / 4);
    },
    shots.map((shot) => [...shot]),
  );

/** How many of the screen's pixels each of the canvas's covers, and the colours along a line through the lowest row. */
const sharpnessOf = (page) =>
  page.locator(".front canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, 1).getContext("2d");
    copy.drawImage(canvas, 0, -Math.round((canvas.height * 21) / 21.8));
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, 1).data.buffer);
    const hexOf = (pixel) => [0, 8, 16].map((at) => ((pixel >> at) & 255).toString(16).padStart(2, "0")).join("");
    const { width } = canvas.getBoundingClientRect();
    return {
      stretch: Number(((width * devicePixelRatio * visualViewport.scale) / canvas.width).toFixed(2)),
      colours: [...new Set(pixels)]
        .filter(Boolean)
        .map((pixel) => `#${hexOf(pixel)}`)
        .sort(),
    };
  });

describeInBrowser("drawing", (suite) => {
  it("shows the boards before any script runs, and nothing jumps when it does", async () => {
    const page = await suite.newPage();
    const { code } = await (await page.request.post("/api/rooms", { data: { name: "Host" } })).json();
    const players = [
      await headless(suite, `/r/${code}`, "Ada", SIT),
      await headless(suite, `/r/${code}`, "Bo", SIT, READY),
    ];
    await players[0].request(READY);
    for (const player of players) {
      await until(player, ({ phase }) => phase === "playing");
      for (const kind of ["slideLeft", "hardDrop", "slideRight", "hardDrop", "hardDrop"]) player.input(kind);
    }
    await until(players[0], ({ room }) => room.round.play.boards.every(({ pieces }) => pieces === 3));

    const scripts = new EventEmitter();
    const allowed = once(scripts, "allow");
    await page.route("**/*.js", (route) => allowed.then(() => route.continue()));
    await page.goto(`/r/${code}`, { waitUntil: "commit" });
    const well = page.locator(".well").first();
    await expect(well.locator(`svg path[fill="${ground}"]`)).toBeVisible();
    const box = await well.boundingBox();
    // The lowest rows, which gravity leaves alone.
    const clip = { ...box, y: box.y + 0.8 * box.height, height: 0.2 * box.height };
    const devtools = await page.context().newCDPSession(page);
    const shoot = async (area) =>
      Buffer.from((await devtools.send("Page.captureScreenshot", { clip: { ...area, scale: 1 } })).data, "base64");
    const before = await shoot(clip);

    scripts.emit("allow");
    await hydrated(page);
    await expect(well.locator("canvas")).toBeVisible();
    await expect(page.locator(".boards svg")).toHaveCount(0);
    expect(await well.boundingBox()).toEqual(box);
    // Against a jump of six pixels, since how much can differ depends on the pieces that were dealt.
    const jumped = await differenceOf(page, [before, await shoot({ ...clip, x: clip.x + 6 })]);
    expect(await differenceOf(page, [before, await shoot(clip)])).toBeLessThan(jumped / 3);
  });

  it("is sharp at every pixel ratio, size and zoom", async () => {
    const page = await playSolo(suite, { context: PHONE, stored: { settings: { reducedMotion: true } } });
    await page.keyboard.press("Space");
    const devtools = await page.context().newCDPSession(page);
    const sharp = { stretch: 1, colours: [ground, grid, wall, inks.J].sort() };
    for (const [width, height, deviceScaleFactor] of [
      [390, 664, 3],
      [411, 731, 2.625],
      [1093, 615, 1.25],
      [320, 568, 2],
    ]) {
      await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: true });
      await page.waitForFunction((ratio) => devicePixelRatio === ratio, deviceScaleFactor);
      await expect.poll(() => sharpnessOf(page)).toEqual(sharp);
    }
    await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2.5 });
    await page.waitForFunction(() => visualViewport.scale === 2.5);
    await expect.poll(() => sharpnessOf(page)).toEqual(sharp);
  });

  it("leaves no trace of earlier frames, through locks and clears", async () => {
    const page = await playSolo(suite, { context: { viewport: { width: 500, height: 700 }, deviceScaleFactor: 1.25 } });
    while ((await page.locator('[data-figure="Lines"]').textContent()) === "0") {
      await pressKeys(page, planFor(await readBoard(page)).keys);
    }
    const isAsIfDrawnAfresh = () =>
      page.evaluate(() => {
        const pictures = () => [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()).join();
        const patched = pictures();
        visualViewport.dispatchEvent(new Event("resize"));
        return patched === pictures();
      });
    expect(await isAsIfDrawnAfresh()).toBe(true);
    const { rows } = await readBoard(page);
    const painted = () => Promise.all([...rows.at(-1)].map((_, column) => colourAt(page, column, 0)));
    await expect.poll(painted).toEqual([...rows.at(-1)].map((cell) => inks[cell] ?? ground));
    expect(await isAsIfDrawnAfresh()).toBe(true);
  });
});
