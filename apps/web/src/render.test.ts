import { expect, it } from "vitest";
import { renderPage } from "./render";

const site = { basePath: "/games/sd", origin: "https://example.org", lanOrigin: null, build: "1" };
const manifest = {
  main: { file: "assets/main.js", isEntry: true, css: ["assets/main.css"] },
  solo: { file: "assets/solo.js", name: "solo-page", imports: ["main", "play"] },
  play: { file: "assets/play.js", imports: ["engine"] },
  engine: { file: "assets/engine.js", imports: ["play"] },
  bot: { file: "assets/bot.js", name: "bot-page" },
};

it.each([
  { kind: "home", guestName: null },
  { kind: "solo" },
  { kind: "bot" },
  { kind: "replay", id: "abc" },
  { kind: "notFound", what: "room" },
  { kind: "error" },
])("renders $kind under the base path, with nothing that a strict policy refuses", (page) => {
  const html = renderPage(page, site, manifest);
  const addresses = [...html.matchAll(/ (?:href|src|action)="([^"]*)"/g)].map((match) => match[1]);
  expect(addresses).toContain("/games/sd/assets/main.css");
  expect(addresses.filter((address) => !address.startsWith("/games/sd/"))).toEqual([]);
  expect(html).toContain('content="https://example.org/games/sd/preview.png"');
  expect(html).not.toMatch(/ style=|<style|"data:|<script(?! type="(module" src|application\/json))/);
});

it("preloads a page's chunk and all that it imports, and no other page's", () => {
  const preloads = renderPage({ kind: "solo" }, site, manifest).matchAll(/modulepreload" href="[^"]*\/(\w+)\.js/g);
  expect([...preloads].map((match) => match[1])).toEqual(["solo", "play", "engine"]);
});

it("embeds any name as inert data", () => {
  const page = { kind: "home", guestName: "</script><!--<img src=x>$&" };
  const html = renderPage(page, site, manifest);
  expect(JSON.parse(/id="page-data">(.*?)<\/script>/.exec(html)[1])).toEqual({ page, site });
  expect(html).not.toContain("<img src=x");
});
