import { createGuest, createTournament, openTournament, until } from "@shadowdrop/client";
import { enter } from "@shadowdrop/testing/sessions";
import { it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { describeInBrowser, expect, expectAccessible, PHONE } from "./testing";
import { expectToFit } from "./testing/fit";
import { button, connected } from "./testing/room";
import { unreliable } from "./testing/wire";

/** A Swiss that Bo organises and has entered. */
async function bosCup({ server }) {
  const account = await createGuest(server.url, "Bo");
  const { token } = account;
  const link = await createTournament(server.url, { name: "Cup", format: "swiss", stages: 3 }, token);
  const bo = openTournament(link, { token, WebSocket });
  onTestFinished(() => bo.close());
  await until(bo, ({ connection }) => connection === "live");
  const order = async (type, fields = {}) => expect(await bo.request({ type, ...fields })).toBeNull();
  await order("join");
  return { link, bo, order, account };
}

const card = (page) => page.getByRole("region", { name: "For you" });

describeInBrowser("a tournament's page", (suite) => {
  it("enters a phone, takes it to its table once, and lets it drop out and come back", async () => {
    const { link, order } = await bosCup(suite);
    const page = await suite.open(link, PHONE);
    const name = page.getByRole("textbox", { name: "Your name" });
    await name.fill("bo");
    await name.press("Enter");
    await expect(page.getByRole("alert")).toContainText("Another entrant has that name");
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("409")]);
    await expect(name).toHaveValue("bo");
    await name.fill("Ada");
    await name.press("Enter");
    await button(page, "Check in").click();
    await expect(card(page)).toContainText("You are checked in");
    await order("pair");
    await expect(card(page)).toContainText("Stage 1 is being paired");
    await expect(card(page)).not.toContainText("Bo");
    await order("start");
    await expect(card(page)).toContainText("against Bo");
    await expect(page).toHaveTitle("Go to table 1");
    await page.waitForURL(/\/r\//);
    await connected(page);

    // As in a new tab, which remembers nothing.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(link);
    await expect(page.getByRole("link", { name: "Back to your table" })).toBeVisible();
    await expect(button(page, "Stay here")).toBeHidden();
    await expectToFit(page, "Back to your table");
    await expectAccessible(page);

    await order("correct", { table: 1, score: [1, 1] });
    await expect(card(page)).toContainText("You drew 1–1");
    await button(page, "Drop out").click();
    await page.getByRole("dialog").getByRole("button", { name: "Drop out" }).click();
    await button(page, "Come back in").click();
    await expect(card(page)).toContainText("You are joint 1st of 2, with 1 point.");
  });

  it("takes a new phone to a table that the old one had reached", async () => {
    const { link, bo, order, account } = await bosCup(suite);
    await order("fillWithBots", { upTo: 2, level: 1 });
    for (const type of ["pair", "start"]) await order(type);
    const [{ room }] = (await until(bo, ({ reports }) => reports[1])).tournament.stages[0].tables;
    (await enter(`${suite.server.url}/r/${room}`, account)).close();

    const page = await suite.open(link, PHONE);
    await button(page, "I entered on another device").click();
    await page.getByLabel("The name you entered with").selectOption({ label: "Bo" });
    await button(page, "Ask the organiser").click();
    const [{ guest }] = (await until(bo, ({ tournament }) => tournament.claims.length > 0)).tournament.claims;
    await order("answerClaim", { guest, granted: true });
    await expect(page).toHaveURL(new RegExp(`/r/${room}$`));
    await connected(page);
    await button(page, "Room options").click();
    await expect(page.getByRole("dialog").getByRole("link")).toHaveText(["Bo"]);
  });

  it("gets an entry and the organiser's role back on a new device, and says when it is cut off", async () => {
    const { link, bo, order } = await bosCup(suite);
    const page = await suite.newPage(PHONE);
    const network = await unreliable(page);
    await page.goto(`${link}#key=wrong`);
    await expect(page.getByRole("alert")).toContainText("not this tournament's");
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("403")]);
    for (const [granted, answer] of [
      [false, "The organiser did not give you that entry."],
      [true, "Your entry is now on this device."],
    ]) {
      await button(page, "I entered on another device").click();
      await page.getByLabel("The name you entered with").selectOption({ label: "Bo" });
      await button(page, "Ask the organiser").press("Enter");
      const [{ guest }] = (await until(bo, ({ tournament }) => tournament.claims.length > 0)).tournament.claims;
      await expect(card(page)).toContainText(guest.slice(-4));
      await order("answerClaim", { guest, granted });
      await expect(card(page)).toContainText(answer);
    }

    await page.goto(`${link}#key=${bo.view.tournament.secrets.key}`);
    await expect(page.getByRole("region", { name: "Organiser's desk" })).toBeVisible();
    expect(page.url()).toBe(link);

    // An organiser who plays is called, and is not taken from the desk.
    await order("fillWithBots", { upTo: 2, level: 1 });
    for (const type of ["pair", "start"]) await order(type);
    await expect(page.getByRole("link", { name: "Go to your table" })).toBeInViewport();
    await expect(card(page)).toContainText("You forfeit in");
    await expect(button(page, "Stay here")).toBeHidden();

    await network.cut();
    await expect(page.getByText("The connection is lost.")).toBeVisible();
    network.mend();
    await expect(page.getByText("The connection is lost.")).toBeHidden();
  });
});
