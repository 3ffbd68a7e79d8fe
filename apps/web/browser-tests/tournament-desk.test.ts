import { createGuest, openTournament } from "@shadowdrop/client";
import { it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { describeInBrowser, expect, expectAccessible, PHONE } from "./testing";

describeInBrowser("an organiser's desk", (suite) => {
  it("runs a knockout by keyboard, takes one step for two presses, and asks before it destroys", async () => {
    const page = await suite.open("/t", PHONE);
    await page.getByLabel("Format").selectOption("knockout");
    await page.getByText("More settings").click();
    await page.getByLabel("Seeding").selectOption("hand");
    await page.getByLabel("Grace time").fill("soon");
    await page.getByText("More settings").click();
    await page.getByLabel("Name").press("Enter");
    await expect(page.getByLabel("Grace time")).toBeFocused();
    await page.getByLabel("Grace time").fill("2,5 min");
    await page.keyboard.press("Enter");

    const desk = page.getByRole("region", { name: "Organiser's desk" });
    const button = (name) => desk.getByRole("button", { name, exact: true });
    const press = async (name) => {
      await expect(button(name)).toBeEnabled();
      await button(name).press("Enter");
    };
    const enterWinner = async (seat) => {
      await press("Result, table 1");
      await desk.getByRole("radio").nth(seat).press("Space");
      await page.keyboard.press("Enter");
    };
    await expect(button("Pair stage 1")).toBeDisabled();
    for (const name of ["Ada", "Bo", "Cy"]) {
      const session = openTournament(page.url(), { ...(await createGuest(suite.server.url, name)), WebSocket });
      onTestFinished(() => session.close());
      await session.request({ type: "join", checkIn: name !== "Bo" });
    }
    await press("Check in Bo");
    await expect(button("More for Bo")).toBeFocused();

    await press("Pair stage 1");
    await button("Start stage 1").waitFor();
    await page.keyboard.press("Enter");
    for (const name of ["Ada", "Cy", "Swap them"]) await press(name);
    await expect(desk.getByRole("listitem").last()).toHaveText(/Cy\s*Bye/);
    await press("Start stage 1");
    await button("Waiting for results").waitFor();
    await expect(desk.getByRole("listitem")).toHaveText(/Missing: .*Bo.* and .*Ada.*Forfeit in 02:[23]/);
    await expectAccessible(page);
    await enterWinner(0);
    await press("Pair stage 2");
    await press("Start stage 2");
    await button("Waiting for results").waitFor();

    await desk.getByLabel("Stage", { exact: true }).selectOption("1");
    await enterWinner(1);
    await expect(page.getByRole("dialog", { name: "Strike out a match?" })).toHaveText(/Cy.* v .*Bo.* \(stage 2\)/);
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("409")]);
    await press("Strike out");
    await button("Pair stage 3").waitFor();

    await press("Organisers");
    await expect(desk.getByLabel("Private link")).toHaveCount(0);
    await press("Show the link");
    await expect(desk.getByLabel("Private link")).toHaveValue(/\/t\/\w{6}#key=./);
    await press("Settings");
    await expect(desk.getByLabel("Format")).toHaveAccessibleDescription("Fixed: play has begun.");
    for (const name of ["End early", "End it"]) await press(name);
    await expect(button("Show the podium")).toBeVisible();
  });
});
