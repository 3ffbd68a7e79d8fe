import puppeteer from "puppeteer-core";
import { onTestFinished } from "vitest";
import { LAN_HOST } from "./chromium";
import { findProgram } from "./daemons";
import { scratchFolder } from "./scratch";
import type { Tab } from "./tab";

const PREFERENCES = {
  "network.proxy.type": 0,
  "network.dns.localDomains": LAN_HOST,
  "dom.security.https_first": false,
  "network.captive-portal-service.enabled": false,
  // Sound without a device, and only after a gesture, as a visitor has it.
  "media.cubeb.force_mock_context": true,
  "media.autoplay.default": 1,
};

/** Firefox as a guest on a LAN, over plain http. `preferences` are those of about:config. */
export async function openFirefox(port: number, preferences = {}): Promise<Tab> {
  const executablePath = process.env.FIREFOX_PATH || findProgram("firefox-esr") || findProgram("firefox");
  if (!executablePath) throw new Error("NO FIREFOX FOUND. Install it (apt install firefox-esr) or set FIREFOX_PATH.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: { ...PREFERENCES, ...preferences },
    // It refuses to run as root in another user's home, which is how CI's containers are set up.
    env: { ...process.env, HOME: scratchFolder() },
    defaultViewport: { width: 1280, height: 720 },
  });
  onTestFinished(() => browser.close());
  // A second tab would be hidden, and get no frames.
  const page = await browser.newPage({ type: "window" });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  // Puppeteer's own calls for these count as a gesture, and time a held key from outside.
  const context = page.mainFrame().browsingContext;
  const origin = `http://${LAN_HOST}:${port}`;
  return {
    errors,
    goto: async (path) => void (await page.goto(origin + path)),
    reload: async () => void (await page.reload()),
    async evaluate(script, ...args) {
      const call = `(async () => JSON.stringify((await (${script})(...${JSON.stringify(args)})) ?? null))()`;
      const answer = await context.defaultRealm.evaluate(call, true);
      if (answer.type === "exception") throw new Error(answer.exceptionDetails.text);
      return JSON.parse(answer.result.value);
    },
    click: (x, y) => page.mouse.click(x, y),
    type: (actions) => context.performActions([{ type: "key", id: "keys", actions }]),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
