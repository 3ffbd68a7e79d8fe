import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { OLDEST_BROWSERS } from "../src/browsers";
import { featuresOfScripts, featuresOfStyles, firstVersion } from "./testing/features";

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const OLDEST = { chrome, chrome_android: chrome, firefox, firefox_android: firefox, safari, safari_ios: safari };

/** What a browser may lack. */
const DISPENSABLE = [
  // Only looks, or has a prefixed twin.
  /^css\.properties\.(-webkit-|cursor|scrollbar-|user-select|box-decoration-break|text-wrap)/,
  // Asked for before it is used.
  /wakeLock|Intl\.Segmenter/i,
];

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

it("uses nothing that the oldest browsers lack", () => {
  const sheets = readdirSync(new URL("../dist/assets", import.meta.url)).filter((name) => name.endsWith(".css"));
  const styles = sheets.map((name) => read(`../dist/assets/${name}`)).join("");
  const used = new Map([...featuresOfStyles(styles), ...featuresOfScripts()]);
  expect([...used.keys()]).toEqual(expect.arrayContaining(["css.selectors.has", "api.CanvasRenderingContext2D.clip"]));

  const lacking = [...used]
    .filter(([name]) => !DISPENSABLE.some((pattern) => pattern.test(name)))
    .flatMap(([name, support]) =>
      Object.entries(OLDEST)
        .filter(([browser, version]) => firstVersion(support, browser) > version)
        .map(([browser]) => `${name} needs ${browser} ${firstVersion(support, browser)}`),
    );
  expect(lacking).toEqual([]);
});

it("hides its notice from just those versions on", () => {
  const asked = [...featuresOfStyles(read("../src/pages/fault/old-browser.css")).values()];
  const firstWithAll = (browser) => [browser, Math.max(...asked.map((support) => firstVersion(support, browser)))];
  expect(Object.fromEntries(Object.keys(OLDEST).map(firstWithAll))).toEqual(OLDEST);
});
