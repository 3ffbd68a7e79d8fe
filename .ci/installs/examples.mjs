// Runs copies of the examples on the packed packages: two front ends play, and the overlay watches.
// The Python bot needs no package, and has its own browser test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { tsImport } from "tsx/esm/api";
import { newRoom, withServer } from "./server.mjs";
import { all, CHECKOUT, install, run } from "./shell.mjs";

const { findChromium, launchChromium } = await tsImport("../../packages/testing/src/chromium.ts", import.meta.url);
const { expect } = createRequire(join(CHECKOUT, "packages/testing/package.json"))("@playwright/test");

/** Only catches hangs. */
const soon = expect.configure({ timeout: 60_000 });

/** Runs an example's `npm start` on a free port, for as long as `use` takes. */
async function withPage(folder, use) {
  const start = spawn("npm", ["start", "--", "--serve=127.0.0.1:0"], {
    cwd: folder,
    stdio: ["pipe", "ignore", "pipe"],
  });
  const exited = once(start, "exit");
  let said = "";
  try {
    for await (const line of createInterface({ input: start.stderr })) {
      const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (origin) return await use(origin);
      said += `${line}\n`;
    }
    assert.fail(`npm start in ${folder} ended without giving its address:\n${said}`);
  } finally {
    // esbuild stops when its input ends.
    start.stdin.end();
    start.stderr.resume();
    await exited;
  }
}

/** How many of an element's pixels are in a piece's strong colours, which the well and its grid are not. */
function colourIn(element) {
  return element.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      if (Math.max(red, green, blue) - Math.min(red, green, blue) > 100) count++;
    }
    return count;
  });
}

const showsPieces = (element) => soon.poll(() => colourIn(element)).toBeGreaterThan(0);

/** The rival only gets ready, so the round lasts for minutes unless the game's keys end it. */
async function playRound(game, rival, overlay) {
  for (const page of [game, rival]) {
    await soon(page.locator("output")).toHaveText("Press Enter when you are ready");
    await page.keyboard.press("Enter");
  }
  const status = game.locator("output");
  await soon(status).toHaveText("Against (2) Front end");
  await game.keyboard.press("KeyC");
  for (const id of ["#well", "#hold", "#next"]) await showsPieces(game.locator(id));
  await soon(overlay.locator("bdi")).toHaveText(["Front end", "(2) Front end"]);
  for (const seat of [0, 1]) await showsPieces(overlay.locator(".well").nth(seat));

  await game.reload();
  await soon(status).toHaveText(/^Against/);
  while (/^Against/.test(await status.textContent())) await game.keyboard.press("Space", { delay: 20 });
  await soon(status).toHaveText("(2) Front end won. Enter plays again");
  await soon(overlay.locator("output")).toHaveText("0–1");
}

async function checkPages(frontEnd, overlayOrigin, link) {
  const browser = await launchChromium(findChromium() ?? assert.fail("The examples need Chromium"));
  const errors = [];
  async function open(origin) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(origin);
    await soon(page.locator("output")).toContainText("Add ?room=");
    await page.goto(`${origin}/?room=${link}`);
    return page;
  }
  try {
    const [game, overlay] = await all([open(frontEnd), open(overlayOrigin)]);
    await soon(overlay.locator("bdi")).toHaveText(["Front end", "Free seat"]);
    await playRound(game, await open(frontEnd), overlay);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

/** `vendor` has the libraries' tarballs, and `server` is a project with the server installed. */
export async function checkExamples(folder, vendor, server) {
  cpSync(join(CHECKOUT, "examples"), folder, { recursive: true });
  const tarballs = readdirSync(vendor).map((file) => join(vendor, file));
  const [frontEnd, overlay, propertyTest] = await all(
    ["front-end", "overlay", "property-test"].map((name) => install(join(folder, name), ...tarballs)),
  );
  assert.match(await run(propertyTest, "npm", "test"), /\bpass 2$/m);
  await withPage(frontEnd, (first) =>
    withPage(overlay, (second) =>
      withServer(server, async (origin) => checkPages(first, second, await newRoom(origin)), {
        ALLOWED_ORIGINS: `${first},${second}`,
      }),
    ),
  );
}
