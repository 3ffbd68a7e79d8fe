import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { freePort } from "@shadowdrop/testing/daemons";
import { afterEach, beforeEach, it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, LAN_HOST, readBoard } from "./testing";
import { expectToFit } from "./testing/fit";
import { beatBeginner, buildOf, installed, nextBuild, stored } from "./testing/offline";
import { button, connected, inPlay } from "./testing/room";
import { playSolo, press, topOut } from "./testing/solo";

const port = await freePort();
const BASE = `http://127.0.0.1:${port}/games/sd`;
const MANIFEST = JSON.parse(readFileSync(new URL("../dist/.editions/en/manifest.json", import.meta.url), "utf8"));

async function visit(page, path) {
  await page.goto(BASE + path);
  await hydrated(page);
}

async function openSettings(page) {
  await press(page, "Settings");
  await expect(page.getByRole("slider", { name: "DAS cut" })).toBeVisible();
}

async function review(page) {
  await press(page, "Review");
  await expect(page.getByText("a bot's judgement")).toBeVisible();
}

/** The browser logs each request that finds no server. Any other error still fails the test. */
function forgiveLostRequests({ errors }) {
  errors.push(
    ...errors
      .splice(0)
      .filter((error) => !/Failed to load resource|WebSocket connection|when fetching the script/.test(error)),
  );
}

describeInBrowser(
  "an offline copy, under a sub-path",
  (suite) => {
    const { server } = suite;
    server.port = port;
    let isAsBuilt = true;
    const stop = () => {
      isAsBuilt = false;
      return server.kill();
    };
    const restart = (options?) => stop().then(() => server.start(options));
    afterEach(() => forgiveLostRequests(suite));
    // Not after the test that stopped it, whose pages are then still open.
    beforeEach(async () => {
      if (!isAsBuilt) await restart();
      isAsBuilt = true;
    });

    it("plays, after one visit, with the server stopped, and finds the server again", async () => {
      const page = await suite.newPage();
      const { code } = await (await page.request.post(`${BASE}/api/rooms`, { data: { name: "Ada Quill" } })).json();
      const { id } = await (await page.request.post(`${BASE}/api/me`, { data: {} })).json();
      await visit(page, `/r/${code}`);
      await installed(page);
      await visit(page, "/");
      const kept = await page.evaluate(async () => {
        const answers = await (await caches.open((await caches.keys())[0])).matchAll();
        return (await Promise.all(answers.map((answer) => answer.text()))).join("");
      });
      expect(kept).toContain('"kind":"home"');
      expect(["Ada Quill", id, code].filter((personal) => kept.includes(personal))).toEqual([]);
      await stop();

      await page.reload();
      await expect(page.getByRole("alert")).toContainText("Rooms need the server");
      await expect(button(page, "New room")).toBeDisabled();
      await expectToFit(page, "New room");
      await page.getByLabel("Your name").fill("Unsaved");
      await page.getByRole("link", { name: "Solo" }).click();
      await page.waitForURL(`${BASE}/solo`);
      await page.reload();
      await hydrated(page);
      await openSettings(page);
      await press(page, "Close");
      await press(page, /^Dig/);
      await expect(page.getByText("Unranked: offline")).toBeVisible();
      expect((await readBoard(page)).rows).toHaveLength(10);

      await visit(page, "/bot");
      await beatBeginner(page);
      await expect(page.getByRole("status")).toHaveText("You won");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, /\.sdr/)]);
      await visit(page, "/replay/?from=home");
      await page.getByLabel("Open a replay file").setInputFiles(await download.path());
      await review(page);

      const home = await page.context().newPage();
      await visit(home, "/");
      await expect(button(home, "New room")).toBeDisabled();
      await visit(page, `/r/${code}`);
      await expect(page.getByRole("heading", { name: "This page needs the server" })).toBeVisible();
      await expectToFit(page, "Play solo");
      await expectAccessible(page);
      await expect(page.evaluate((url) => fetch(url), `${BASE}/api/rooms`)).rejects.toThrow("Failed to fetch");
      await server.start();
      await connected(page);
      await expect(home.getByRole("link", { name: "Your profile" })).toHaveAttribute("href", `/games/sd/p/${id}`);
      await press(home, "New room");
      await connected(home);
    });

    it("stores nothing while any tab is in a round, follows the language, and sees through a proxy", async () => {
      const game = await suite.newPage();
      await game.addInitScript(() => {
        window.asked = 0;
        navigator.serviceWorker.addEventListener("message", () => window.asked++);
      });
      // However slow the machine, the round begins first.
      await game.route("**/keep-copy-*", (route) => inPlay(game).then(() => route.continue()));
      await visit(game, "/solo");
      await press(game, /Marathon/);
      const page = await game.context().newPage();
      await visit(page, "/");
      await game.waitForFunction(() => window.asked > 2);
      expect(Object.values(await stored(page)).flat()).toEqual([]);
      await press(game, "Pause");
      await installed(page, " en");
      const [english] = Object.values(await stored(page));
      expect(english.filter((url) => url.includes("/assets/main-"))).toHaveLength(2);
      await game.close();

      await openSettings(page);
      await page.getByLabel("Language").selectOption("de");
      await press(page, /Change language/);
      await page.locator("html[lang=de]").waitFor();
      await installed(page, " de");
      expect(Object.keys(await stored(page))).toEqual([`shadowdrop ${BASE}/ ${await buildOf(page)} de`]);

      await stop();
      const proxy = createServer((_, answer) => answer.writeHead(502, { connection: "close" }).end("Bad Gateway"));
      await once(proxy.listen(port, "127.0.0.1"), "listening");
      try {
        await visit(page, "/solo");
        await expect(page.locator("html")).toHaveAttribute("lang", "de");
      } finally {
        proxy.close().closeAllConnections();
      }
    });

    it("upgrades an open page once its game is left, and never mixes two builds in one", async () => {
      const page = await suite.open(`${BASE}/solo`);
      await installed(page);
      const old = await buildOf(page);
      await press(page, /Marathon/);
      await page.keyboard.press("Space");
      await press(page, "Pause");
      await restart({ built: nextBuild("next", (_, text) => text.replace("wait before repeating", "upgraded hint")) });

      const other = await page.context().newPage();
      await visit(other, "/bot");
      const next = await buildOf(other);
      expect(next).not.toBe(old);
      await installed(other, next);
      await stop();
      // Only the old copy has this file now, and the page has not yet asked for it.
      const late = `${BASE}/${MANIFEST["src/pages/room/dialogs.tsx"].file}`;
      expect(await page.evaluate(async (url) => (await fetch(url, { cache: "no-store" })).status, late)).toBe(200);
      await openSettings(page);
      await expect(page.getByText("wait before repeating")).toBeVisible();
      await press(page, "Close");
      // Its timer has then had a turn with only the paused game in its way.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1100)));
      expect(await buildOf(page)).toBe(old);

      await Promise.all([page.waitForEvent("load"), press(page, "Change mode")]);
      await hydrated(page);
      expect(await buildOf(page)).toBe(next);
      await openSettings(page);
      await expect(page.getByText("upgraded hint")).toBeVisible();
      const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      expect(loaded.filter((url) => /\/assets\/(?!next-)/.test(url))).toEqual([]);
    });

    it("is removed by the server, even when its worker shows nothing but an error", async () => {
      const BROKEN = 'addEventListener("fetch", (event) => event.respondWith(new Response("Broken")));';
      await restart({ built: nextBuild("bad", (name, text) => (/service-worker-/.test(name) ? BROKEN + text : text)) });
      const page = await suite.open(`${BASE}/solo`);
      await installed(page);
      await page.reload();
      await expect(page.locator("body")).toHaveText("Broken");

      await restart({ env: { OFFLINE_COPY: "false" } });
      await expect(async () => {
        await page.reload();
        await page.locator("#app").waitFor({ state: "attached", timeout: 2000 });
      }).toPass();
      expect(await stored(page)).toEqual({});
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    });
  },
  { PUBLIC_URL: BASE, OFFLINE_COPY: "true" },
);

/** The files that a page may ask for after it has loaded. */
function latePartsOf(source) {
  const keys = new Set([source]);
  for (const key of keys) {
    const { imports = [], dynamicImports = [] } = MANIFEST[key];
    for (const each of [...imports, ...dynamicImports]) keys.add(each);
  }
  return [...keys].map((key) => `/${MANIFEST[key].file}`);
}

describeInBrowser(
  "over plain http",
  (suite) => {
    it("a loaded solo page has all its parts when the server has gone", async () => {
      const page = await playSolo(suite, { origin: `http://${LAN_HOST}:${suite.server.port}` });
      expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
      const fetched = () =>
        page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
      const missing = (files) => latePartsOf("src/pages/solo/solo-page.tsx").filter((part) => !files.includes(part));
      await expect.poll(() => fetched().then(missing)).toEqual([]);
      await expect.poll(() => page.workers()).toHaveLength(1);
      await page.workers()[0].evaluate(() => null);
      await suite.server.kill();

      await openSettings(page);
      await page.getByLabel("Language").selectOption("de");
      await press(page, /Change language/);
      await expect(page.getByRole("alert")).toContainText("has to come from the server");
      await press(page, "Close");
      await press(page, "Export as a fumen");
      await expect(page.getByLabel("Fumen link")).toBeVisible();
      await press(page, "Close");
      await press(page, "Resume");
      await topOut(page);
      await press(page, "Watch the replay");
      await review(page);
      forgiveLostRequests(suite);
    });
  },
  { OFFLINE_COPY: "true" },
);
