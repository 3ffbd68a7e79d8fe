import { gzipSync } from "node:zlib";
import { it } from "vitest";
import { readCatalogues } from "../languages/catalogues";
import { describeInBrowser, expect, expectAccessible, hydrated, PHONE } from "./testing";
import { expectToFit } from "./testing/fit";
import { headless, READY, SIT } from "./testing/headless";
import { enter, inPlay, newRoom, pressKeys } from "./testing/room";

const SCRIPT_BUDGET_BYTES = 60_000;
const catalogues = readCatalogues();
const { de, ja } = catalogues;

const button = (page, name) => page.getByRole("button", { name, exact: true });

describeInBrowser("languages", (suite) => {
  it("let a German and a Japanese browser play a round, each reading its own", async () => {
    const [ada, link] = await newRoom(suite, { locale: "de-DE" });
    await enter(ada, link);
    const phone = await enter(await suite.newPage({ ...PHONE, locale: "ja-JP" }), link);
    await expect(ada.locator("html")).toHaveAttribute("lang", "de");
    await expect(phone.locator("html")).toHaveAttribute("lang", "ja");
    await expect(phone).toHaveTitle(new RegExp(ja["Room {code}"].replace("{code}", link.slice(3))));
    await expectToFit(phone, ja["Your name"]);

    await phone.getByRole("textbox", { name: ja["Your name"] }).fill("مريم 7");
    await button(phone, ja.Join).tap();
    await button(phone, ja.Ready).tap();
    await button(ada, de.Ready).click();
    await inPlay(ada, phone);
    await pressKeys(ada, Array(15).fill("Space"));
    await expectToFit(phone, ja["You won"]);
    await expectToFit(ada, de.Rematch);

    const message = ada.getByRole("textbox", { name: de.Message });
    await message.fill("Ready {name}");
    await message.press("Enter");
    for (const [page, words] of [
      [ada, de],
      [phone, ja],
    ]) {
      await expect(page.getByRole("log")).toContainText(words["{name} took a seat"].replace("{name}", "مريم 7"));
      await expect(page.getByRole("log")).toContainText("Ada: Ready {name}");
      await expectAccessible(page);
    }

    // In "مريم 7 hat Runde 1 gewonnen" the 7 belongs to the name, so it stands on the name's left, and all else on its right.
    const lefts = await ada
      .locator(".log-name", { hasText: "مريم" })
      .last()
      .evaluate((name) => {
        const leftOf = (text, index) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          return range.getBoundingClientRect().left;
        };
        return [leftOf(name.firstChild, 5), leftOf(name.firstChild, 0), leftOf(name.nextSibling, 1)];
      });
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

    await message.fill("\u200b\u2800");
    await message.press("Enter");
    await expect(ada.getByRole("alert")).toContainText(
      de["A message cannot be blank: that one has only invisible characters."],
    );
  });

  it("keep a player's choice, which they make by keyboard, over their browser's", async () => {
    const page = await suite.open("/solo", { locale: "de-DE" });
    await button(page, de.Settings).press("Enter");
    const menu = page.getByRole("combobox", { name: de.Language });
    await expect(menu).toHaveAccessibleDescription(de["The translations are machine-made. Corrections are welcome."]);
    await expect(menu.getByRole("option")).toHaveCount(Object.keys(catalogues).length);
    await menu.selectOption({ label: "日本語" });
    await button(page, de["Change language"]).press("Enter");
    await expect(button(page, ja.Settings)).toBeVisible();
    await page.goto("/");
    await hydrated(page);
    await expectToFit(page, ja["New room"]);
  });
});

describeInBrowser(
  "each language",
  (suite) => {
    it.each(Object.keys(catalogues))(
      "costs a room in %s at most 60 kB of gzipped script from the link to the round, with no other's words",
      async (language) => {
        const [ada, link] = await newRoom(suite, { locale: language });
        const scripts = [];
        ada.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
        await enter(ada, link);
        await expect(ada.locator(".qr-code")).toBeVisible();
        await expect.poll(() => ada.context().serviceWorkers()).toHaveLength(1);
        await headless(suite, link, "Bo", SIT, READY);
        await button(ada, catalogues[language].Ready).click();
        await expect(ada.locator(".hints")).toBeVisible();

        const bodies = await Promise.all(scripts);
        expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
        const code = bodies.join("");
        const spoken = Object.keys(catalogues).filter((each) => code.includes(catalogues[each]["The room is full."]));
        expect(spoken).toEqual([language]);
        for (const relayOnly of ["~standard", "Use 1 to 32 letters"]) expect(code).not.toContain(relayOnly);
      },
    );
  },
  { OFFLINE_COPY: "true" },
);
