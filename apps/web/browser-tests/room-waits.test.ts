import { createGuest, until } from "@shadowdrop/client";
import { enter as enterHeadless } from "@shadowdrop/testing/sessions";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, PHONE, reading } from "./testing";
import { granted, headless, READY, SIT } from "./testing/headless";
import { button, connected, enter, newRoom } from "./testing/room";

describeInBrowser("a room that is kept waiting", (suite) => {
  it("counts down for a player who is away, and calls their walking out a forfeit", async () => {
    const [ada, path] = await newRoom(suite, PHONE);
    await enter(ada, path);
    await button(ada, "Room options").click();
    await ada.getByLabel("First to").selectOption("3");
    await button(ada, "Save").click();
    await expect(ada.locator(".terms")).toHaveText("First to 3");
    const twin = await createGuest(suite.server.url, "ada");
    const bo = await enterHeadless(suite.server.url + path, twin);
    await granted(bo, SIT, READY);
    await expect(ada.locator(".player-name")).toHaveText(["Ada", "ada (2)"]);
    await button(ada, "Ready").click();
    await until(bo, ({ phase }) => phase === "playing");
    await button(ada, "Chat and more").click();
    await button(ada, "Resign").click();
    await button(ada, "Rematch").click();
    await expect(ada.getByText(/The next round starts in \d+ s/)).toBeVisible();

    bo.close();
    await expect(ada.getByText(/ada \(2\).? forfeits the match in \d+ s/)).toBeVisible();
    await expectAccessible(ada);
    await granted(await enterHeadless(suite.server.url + path, twin), { type: "stand" });
    await expect(ada.getByRole("status")).toHaveText("You won");
    await expect(ada.locator(".verdict")).toHaveText("You took the match by forfeit.");
    await button(ada, "Room options").click();
    await ada.getByRole("tab", { name: "History" }).click();
    await expect(ada.getByRole("region", { name: "Match 1" })).toContainText(reading("Ada won by forfeit"));
  });

  it("moves a guest from quick match on to someone else when their opponent goes", async () => {
    const waitIn = async (name) => {
      const { code } = await (await fetch(`${suite.server.url}/api/rooms`, { method: "POST" })).json();
      return [code, await headless(suite, `/r/${code}`, name, SIT, { type: "configure", settings: { public: true } })];
    };
    const [, bo] = await waitIn("Bo");
    const ada = await suite.open("/");
    await button(ada, "Quick match").click();
    await connected(ada);
    await expect(ada.locator(".player.other")).toContainText("Bo");
    const [code] = await waitIn("Cy");
    const called = ada.waitForFunction(() => document.title === "Your opponent is here");
    await granted(bo, { type: "leave" });
    await called;

    await expect(ada).toHaveURL(`/r/${code}`);
    await expect(button(ada, "Ready")).toBeVisible();
    await until(bo, ({ room }) => room.seats.every((seat) => seat === null));
  });
});
