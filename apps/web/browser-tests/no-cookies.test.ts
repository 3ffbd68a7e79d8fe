import { createRoom } from "@shadowdrop/client";
import { it } from "vitest";
import { describeInBrowser, expect, hydrated } from "./testing";
import { headless, READY, resign, SIT } from "./testing/headless";
import { pageWithoutCookies } from "./testing/no-cookies";
import { button, connected, drop, expectRows, inPlay, join as joinAs } from "./testing/room";
import { topOut } from "./testing/solo";

describeInBrowser("a browser without cookies", (suite) => {
  it("plays as one guest through a reload, links and Back", async () => {
    const page = await pageWithoutCookies(suite);
    await page.goto("/");
    await hydrated(page);
    await expect(page.evaluate(() => localStorage.length)).rejects.toThrow("denied");
    const name = page.getByRole("textbox", { name: "Your name" });
    // The server has never heard of this tab's guest.
    await page.getByRole("link", { name: "Your profile" }).click();
    await page.getByRole("link", { name: "Find an opponent" }).click();
    await expect(page.getByRole("link", { name: "Your profile" })).toBeVisible();
    await hydrated(page);
    await name.fill("Ada");
    await button(page, "New room").click();
    await button(page, "Ready").click();
    const bo = await headless(suite, new URL(page.url()).pathname, "Bo", SIT, READY);
    await inPlay(page);
    const rows = await drop(page);
    await expect.poll(() => bo.view.room.round.play.boards[0].pieces).toBe(1);

    await page.reload();
    await inPlay(page);
    await expectRows(page, "Your board", rows);
    await resign(bo);
    await expect(button(page, "Rematch")).toBeVisible();

    await page.getByRole("link", { name: "Shadowdrop home" }).click();
    await expect(name).toHaveAttribute("placeholder", "Ada");
    await page.getByRole("link", { name: "Your profile" }).click();
    await expect(page.getByRole("region", { name: "Recent rounds" })).toContainText("Won against Bo");
    await page.goBack();
    await expect(name).toHaveAttribute("placeholder", "Ada");
    await page.goBack();
    await expect(button(page, "Rematch")).toBeVisible();

    // Back within one page must not load it again, as nothing could be stored.
    await page.goto("/solo");
    await hydrated(page);
    await button(page, "Marathon").click();
    await inPlay(page);
    await topOut(page);
    await button(page, "Watch the replay").click();
    await expect(page.getByLabel("Position")).toBeVisible();
    await page.goBack();
    await expect(button(page, "Watch the replay")).toBeVisible();
  });

  it("is linked to a player, and is a new guest once it is signed out", async () => {
    const [page, laptop] = [await pageWithoutCookies(suite), (await suite.newPage()).request];
    const post = async (route, data = {}) => (await laptop.post(`/api/${route}`, { data })).json();
    await post("me", { name: "Ada" });
    await page.goto(`/link/${(await post("link-codes")).code}`);
    await button(page, "Link this device").click();
    await page.getByRole("link", { name: "Your devices" }).click();
    await expect(page.getByRole("listitem")).toHaveCount(2);

    const { devices } = await (await laptop.get("/api/me/devices")).json();
    await post(`me/devices/${devices[1].id}/sign-out`);
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText("This device has been signed out.");
    await page.reload();
    await expect(page.getByRole("listitem")).toHaveCount(1);
    await expect(page.getByRole("main")).not.toContainText("Ada");
  });

  it("enters a tournament by its code, and has its seat at the table", async () => {
    const [page, organiser] = [await pageWithoutCookies(suite), (await suite.newPage()).request];
    const post = async (route, data) => (await organiser.post(`/api/tournaments${route}`, { data })).json();
    const { code } = await post("", { name: "Cup", format: "knockout" });
    await page.goto("/");
    await hydrated(page);
    await page.getByRole("textbox", { name: "Room code or link" }).fill(code);
    await button(page, "Open").click();
    await button(page, "Enter").click();
    await button(page, "Check in").click();
    await expect(page.getByText("You are checked in")).toBeVisible();
    for (const type of ["join", "pair", "start"]) await post(`/${code}/requests`, { type });
    await page.getByRole("link", { name: "Go to your table" }).click();
    await page.waitForURL(/\/r\//);
    await connected(page);
    await page.goBack();
    await expect(page.getByRole("link", { name: "Back to your table" })).toBeVisible();
  });

  it("plays on when the cookie is lost though the browser takes cookies", async () => {
    const page = await suite.newPage();
    await page.route("**/*.js", async (route) => {
      await page.context().clearCookies();
      await route.continue();
    });
    await page.goto(await createRoom(suite.server.url));
    await connected(page);
    await joinAs(page, "Ada");
    await page.reload();
    await connected(page);
    await expect(button(page, "Ready")).toBeVisible();
  });
});
