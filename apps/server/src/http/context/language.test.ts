import { expect, it } from "vitest";
import { serve } from "../../testing/server";
import { languageOf } from "./language";

const LANGUAGES = ["de", "en", "en-XA", "ja", "pt-BR", "zh-Hans"];

const chosenBy = (accepted, { lang, cookie } = {}) =>
  languageOf(
    { headers: { "accept-language": accepted }, query: { lang }, cookies: { shadowdrop_language: cookie } },
    LANGUAGES,
  );

it.each([
  ["de-CH,de;q=0.9,en;q=0.8", "de", "de-CH"],
  ["en;q=0.2, JA", "ja", "ja"],
  ["en-GB", "en", "en-GB"],
  ["pt-PT", "pt-BR", "pt-PT"],
  ["zh-CN", "zh-Hans", "zh-Hans-CN"],
  ["zh-TW,ja;q=0.5", "ja", "ja"],
  ["it,de;q=0", "en", "en"],
  ["*", "en", "en"],
  ['"><script>', "en", "en"],
  [undefined, "en", "en"],
])("reads Accept-Language: %s", (accepted, language, locale) => {
  expect(chosenBy(accepted)).toEqual({ language, locale });
});

it("puts the address before the player's choice, and that before the browser's", () => {
  expect(chosenBy("de", { cookie: "ja", lang: " PT_br " }).language).toBe("pt-BR");
  expect(chosenBy("de", { cookie: "ja" }).language).toBe("ja");
  expect(chosenBy("de", { cookie: "../../x", lang: ["ja", "en"] }).language).toBe("de");
});

it("renders each of many visitors' pages in their own language, and keeps the API in English", async () => {
  const { origin } = await serve();
  const get = (path, language) => fetch(origin + path, { headers: { "accept-language": language } });
  const titles = await Promise.all(
    ["de", "ja", "en", "ja", "de"].map(async (language) => {
      const page = await get("/", language);
      expect(page.headers.get("cache-control")).toBe("no-store");
      return /<html lang="(.*?)".*?<title>(.*?)</s.exec(await page.text()).slice(1);
    }),
  );
  expect(titles.map(([language]) => language)).toEqual(["de", "ja", "en", "ja", "de"]);
  expect(new Set(titles.map(([, title]) => title)).size).toBe(3);
  expect(titles.slice(3)).toEqual([titles[1], titles[0]]);
  expect((await (await get("/api/rooms/AAAAAA", "de")).json()).error.message).toBe("There is no room with that code.");
});
