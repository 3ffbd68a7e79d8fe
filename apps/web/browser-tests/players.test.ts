import { it } from "vitest";
import { Archive } from "../../server/src/storage/archive/archive";
import { openSqlite } from "../../server/src/storage/sqlite/sqlite";
import { storeSeason } from "../../server/src/testing/season";
import { describeInBrowser, expect, expectAccessible, hydrated, PHONE, reading } from "./testing";
import { expectToFit } from "./testing/fit";
import { granted, headless, READY, resign, SIT } from "./testing/headless";
import { button, enter, inPlay, newRoom } from "./testing/room";

const NAMES = ["W".repeat(32), "مريم عبد الرحمن", "山田 太郎", "Zoë 🧱", "Bo"];

const link = (page, name) => page.getByRole("link", { name });

describeInBrowser("players", (suite) => {
  it("link a phone to a laptop, play a round on each in a room that is plainly rated, and see one rating", async () => {
    const [ada, room] = await newRoom(suite);
    await enter(ada, room);
    await button(ada, "Room options").click();
    const [rated, handicap] = [ada.getByRole("radio", { name: /^Rated/ }), ada.getByLabel(reading("Handicap, Ada"))];
    await handicap.selectOption("2");
    await expect(rated).toBeDisabled();
    await expect(rated).toHaveAccessibleDescription(/handicap cannot be rated/);
    await handicap.selectOption("0");
    await rated.check();
    await ada.getByText("Public", { exact: true }).click();
    await expect(handicap).toBeDisabled();
    await button(ada, "Save").click();

    const phone = await suite.open("/", PHONE);
    await link(phone, /Ada.*Rated/).tap();
    await expect(phone.locator(".waiting-line")).toHaveText("Rated You are watching. Join to play.");

    const desk = await ada.context().newPage();
    await desk.goto("/");
    await link(desk, "Your profile").click();
    await link(desk, "Use on another device").click();
    await button(desk, "Use on another device").click();
    await phone.goto("/");
    await link(phone, "I already play on another device").tap();
    await hydrated(phone);
    await phone.getByLabel("Code or recovery key").fill(await desk.locator(".link-code").innerText());
    await button(phone, "Continue").tap();
    await button(phone, "Link this device").tap();
    await expect(phone.getByRole("heading", { name: "You are Ada here" })).toBeVisible();
    await desk.close();

    await phone.goto(`${room}/projector`);
    const bo = await headless(suite, room, "Bo", SIT, READY);
    await expect(ada.locator(".scoreboard .rating")).toHaveText(["1500?", "1500?"]);
    await expectToFit(ada, "is waiting for you");
    await button(ada, "Ready").click();
    await inPlay(ada);
    await expect(ada.locator(".scoreboard a")).toHaveCount(0);
    await resign(bo);
    for (const page of [ada, phone])
      await expect(page.locator(".rating-changes dd")).toHaveText(["1662? +162", "1338? −162"]);
    await expect(ada.locator(".scoreboard .rating")).toHaveText(["1662?", "1338?"]);
    await expectToFit(phone, "Ada won");
    await expectToFit(ada, "You won");
    await expectAccessible(ada);

    await enter(phone, room);
    await button(phone, "Take over").tap();
    await button(phone, "Rematch").tap();
    await granted(bo, READY);
    await inPlay(phone);
    await resign(bo);
    for (const page of [ada, phone]) await expect(page.locator(".player.own .rating")).toHaveText("1720?");
    await phone.goto("/");
    await expect(link(phone, "Your profile")).toHaveText("Your profile 1720?");

    await button(ada, "Room options").click();
    await expect(ada.getByRole("radio", { name: /^Unrated/ })).toBeDisabled();
    await button(ada, "End the match").click();
    await expect(ada.getByRole("radio", { name: /^Unrated/ })).toBeEnabled();
    await ada.keyboard.press("Escape");
    const opening = ada.context().waitForEvent("page");
    await link(ada.locator(".scoreboard"), "Bo").click();
    const profile = await opening;
    await expect(profile.getByRole("region", { name: "Against you" }).locator("dd")).toHaveText(["2", "0"]);
    await expectToFit(profile, "Against you");
    await link(profile, "Ada").first().click();
    await expect(profile.getByText("You have met 1.")).toBeVisible();
    await expect(profile.locator(".identity-rating")).toContainText(/1720\?.*2 rated rounds/);
  });

  it("go from the home page to the leaderboard and through a long history, by keyboard", async () => {
    const { server } = suite;
    const page = await suite.open("/", { locale: "en-GB", timezoneId: "Asia/Tokyo" });
    await link(page, "Your profile").click();
    await expectToFit(page, "Get a rating");
    const id = page.url().split("/").at(-1);
    await page.goto("/leaderboard");
    await expect(page.getByText("Nobody is listed yet")).toBeVisible();

    await server.kill("SIGTERM");
    const file = await openSqlite(server.dataDir);
    const players = NAMES.map((name, index) => ({ id: `${index}`.repeat(20), name }));
    players.splice(1, 0, { id, name: "Ada" });
    await storeSeason(new Archive(file.db), players, 14);
    await storeSeason(new Archive(file.db), players.slice(1, 3), 2, { rated: false });
    file.close();
    await server.start();

    await page.goto("/");
    await expect(link(page, "Your profile")).toHaveText(/^Your profile \d{4}$/);
    await link(page, "Leaderboard").click();
    await expect(page.getByRole("rowheader")).toHaveCount(6);
    await expect(page.locator("tr[aria-current] th")).toHaveText("Ada you");
    await expectToFit(page, "You are number");
    await expectAccessible(page);

    await link(page, "Ada").click();
    await hydrated(page);
    const slider = page.getByRole("slider");
    await expect(slider).toHaveAttribute("aria-valuetext", /^Round 70 · \d+ .*: Rating \d{4}, Pace \d\.\d\d pieces/);
    await expectToFit(page, "Use on another device");
    await expectAccessible(page);
    await slider.press("Home");
    await expect(page.locator('[data-measure="rating"] b')).toHaveText("1338");
    await page.getByRole("img", { name: /^Pace over time/ }).hover();
    await expect(slider).toHaveAttribute("aria-valuetext", /^Rounds? 3[4-6]/);
    await button(page, "Unrated").click();
    await expect(page.getByRole("figure")).toHaveCount(2);

    const rounds = page.getByRole("region", { name: "Recent rounds" }).getByRole("listitem");
    for (const shown of [20, 40, 60]) {
      await button(page, "Show earlier rounds").press("Enter");
      await expect(rounds.nth(shown)).toBeFocused();
    }
    await expect(rounds).toHaveCount(72);
    await expect(button(page, "Show earlier rounds")).toBeHidden();
    await link(page, NAMES[0]).first().click();
    await expectToFit(page, "Recent rated rounds");
  });
});
