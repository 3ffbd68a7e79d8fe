import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createGuest, createRoom, createTournament, until } from "@shadowdrop/client";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { PNG } from "pngjs";
import { afterAll, it } from "vitest";
import { describeInBrowser, expect, expectAccessible, LAN_HOST, PHONE, reading } from "./testing";
import { pageWithoutCookies } from "./testing/no-cookies";

const fixture = (name) => readFileSync(new URL(`../../../packages/replay/fixtures/${name}`, import.meta.url));
const NAME = "<img src=x>$&";
const files = {
  "/round.sdr": fixture("version-1.sdr"),
  "/round.json": String(fixture("version-1.json")).replace("Bot 3", () => NAME),
  "/cut.sdr": fixture("version-1.sdr").subarray(0, 40),
};

/** Someone else's static site, under two names. The game's server lists only one. */
const blog = createServer(({ url }, response) => {
  const type = url === "/" ? "text/html; charset=utf-8" : "application/octet-stream";
  response.writeHead(url in files ? 200 : 404, { "content-type": type }).end(files[url]);
}).listen(0, "127.0.0.1");
await once(blog, "listening");
afterAll(() => void blog.close().closeAllConnections());
const [LISTED, UNLISTED] = ["localhost", LAN_HOST].map((host) => `http://${host}:${blog.address().port}`);

describeInBrowser(
  "another site",
  (suite) => {
    async function visit(page, origin, body) {
      const head = '<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="data:,">';
      files["/"] = `${head}<meta name="viewport" content="width=device-width">${body}`;
      await page.goto(origin);
      return page;
    }
    const player = (attributes) =>
      `<script src="${suite.server.url}/shadowdrop-replay.js" defer></script><shadowdrop-replay ${attributes}></shadowdrop-replay>`;
    const setSource = (page, src) =>
      page.locator("shadowdrop-replay").evaluate((element, to) => (element.src = to), src);
    const secondsOf = async (page) => Number(await page.getByRole("slider").inputValue());
    const forgiveFailedFetches = () =>
      suite.errors.splice(0, Infinity, ...suite.errors.filter((line) => !/status of 40[34]/.test(line)));

    it("plays a file by keyboard, in its own words, and says what is wrong with a bad one", async () => {
      const page = await visit(await suite.newPage(), UNLISTED, player('src="round.json" text-play="Abspielen"'));
      await expect(page.getByRole("figure", { name: NAME })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Tab");
      await expect(page.getByRole("button", { name: "Abspielen" })).toBeFocused();
      const picture = () =>
        page
          .locator(".well canvas")
          .first()
          .evaluate((canvas) => canvas.toDataURL());
      const atStart = await picture();
      await page.keyboard.press("Enter");
      await expect.poll(() => secondsOf(page)).toBeGreaterThan(0);
      for (const key of ["Tab", "Space", "End"]) await page.keyboard.press(key);
      await expect(page.getByRole("status")).toHaveText(`\u2068${NAME}\u2069 won`);
      expect(await picture()).not.toBe(atStart);
      await page.keyboard.press("Home");
      expect(await picture()).toBe(atStart);

      await setSource(page, "cut.sdr");
      await expect(page.getByRole("alert")).toContainText("cannot be played as a replay.cut.sdr");
      await setSource(page, "gone.sdr");
      await expect(page.getByRole("alert")).toContainText("no replay at this address");
      await setSource(page, `${suite.server.url}/replay/k3x9a07qm2zc`);
      await expect(page.getByRole("alert")).toContainText(`Add ${UNLISTED} to the server's ALLOWED_ORIGINS`);
      forgiveFailedFetches();
    });

    it("waits for a finger under reduced motion, and asks for no frame once it is removed", async () => {
      const page = await suite.newPage({ ...PHONE, reducedMotion: "reduce" });
      await visit(page, UNLISTED, player('src="round.sdr" autoplay'));
      await page.getByRole("slider").tap();
      expect(await secondsOf(page)).toBeGreaterThan(1);
      await page.getByRole("button", { name: "Play" }).tap();
      await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
      const asked = await page.evaluate(async () => {
        const nextFrame = requestAnimationFrame.bind(window);
        let count = 0;
        document.querySelector("shadowdrop-replay").remove();
        window.requestAnimationFrame = () => ++count;
        for (let frame = 0; frame < 3; frame++) await new Promise(nextFrame);
        return count;
      });
      expect(asked).toBe(0);
    });

    it("is told of ALLOWED_ORIGINS by a socket, and by a post that needs a preflight", async () => {
      const page = await visit(await suite.newPage(), UNLISTED, "");
      const told = await page.evaluate(async (server) => {
        const socket = new WebSocket(`${server.replace("http", "ws")}/api/rooms/ABC234/socket`);
        const heard = ["message", "close"].map((type) => new Promise((hear) => socket.addEventListener(type, hear)));
        const post = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
        const { error } = await (await fetch(`${server}/api/guests`, post)).json();
        return [(await heard[0]).data, (await heard[1]).reason, error.message];
      }, suite.server.url);
      for (const text of told) expect(text).toContain("ALLOWED_ORIGINS");
      forgiveFailedFetches();
    });

    it("frames the three views, live and transparent, with no cookies or storage", async () => {
      const { url } = suite.server;
      const link = await createRoom(url);
      const [ann, bob] = [await enter(link, "Ann"), await enter(link, "Bob")];
      const started = startRound(ann, bob);
      const cup = await createTournament(url, { name: "Cup", format: "swiss" }, (await createGuest(url)).token);
      const frame = (id, src) => `<iframe id="${id}" src="${src}" width="640" height="360" style="border: 0"></iframe>`;
      const page = await visit(
        await pageWithoutCookies(suite),
        LISTED,
        `<body style="background: #0f0">${frame("projector", `${link}/projector?transparent`)}${frame("hall", `${cup}/hall?transparent`)}`,
      );
      const [projector, hall, replay] = ["#projector", "#hall", "#replay"].map((id) => page.frameLocator(id));
      await started;
      topOut(ann);
      await expect(projector.getByText(reading("Bob won"))).toBeVisible();
      const headers = { authorization: `Bearer ${ann.account.token}`, "content-type": "application/json" };
      const entering = { method: "POST", headers, body: JSON.stringify({ type: "join", name: "Ann" }) };
      expect((await fetch(`${cup.replace("/t/", "/api/tournaments/")}/requests`, entering)).status).toBe(200);
      await expect(hall.getByText("Ann").first()).toBeVisible();
      for (const view of [projector, hall]) await expect(view.locator("button, input, select, form")).toHaveCount(0);

      const { room } = await until(ann, (view) => view.room.round.replayStored);
      const replayLink = `${url}/replay/${room.round.id}`;
      await page.evaluate(
        (html) => document.body.append(document.createRange().createContextualFragment(html)),
        frame("replay", `${replayLink}/embed?transparent`) + player(`src="${replayLink}"`),
      );
      for (const view of [replay, page]) await expect(view.getByRole("figure", { name: "Bob" })).toBeVisible();
      for (const id of ["#projector", "#hall", "#replay"]) {
        const { data, width } = PNG.sync.read(await page.locator(id).screenshot());
        expect([...data.subarray(4 * (2 * width + 2)).subarray(0, 3)], id).toEqual([0, 255, 0]);
      }

      const html = await (await fetch(replayLink)).text();
      expect(html.replace(/[\u2068\u2069]/g, "")).toMatch(/"og:title" content="Ann v Bob".*content="Bob won · 0:/);
      expect(html).not.toContain(room.code);
    });
  },
  { ALLOWED_ORIGINS: LISTED, FRAME_ORIGINS: LISTED },
);
