import { until } from "@shadowdrop/client";
import { test } from "vitest";
import { describeInBrowser, expect } from "./testing";
import { expectToFit } from "./testing/fit";
import { granted, headless, QUEUE, READY, resign, SIT } from "./testing/headless";
import { button, enter, newRoom } from "./testing/room";

const STILL = { reducedMotion: "reduce" } as const;
const LONG_NAME = "W".repeat(32);
const ACCENTED = `Z${"\u0301".repeat(40)}ed`;

describeInBrowser("a room on small phones", (suite) => {
  test("fits from the invitation to the result, for a player and for a visitor", async () => {
    const [ada, link] = await newRoom(suite, STILL);
    await expectToFit(await enter(ada, link), "Invite a friend");
    const cy = await enter(await suite.newPage(STILL), link);
    await expectToFit(cy, "A seat is free");

    await button(ada, "Room options").click();
    await ada.getByRole("combobox", { name: "First to" }).selectOption("2");
    await ada.getByRole("radio", { name: "Queued" }).check();
    await expectToFit(ada, "Announcement");
    await button(ada, "Save").click();
    const bo = await headless(suite, link, LONG_NAME, SIT, READY);
    await button(ada, "Ready").click();
    await resign(bo);
    await expect(ada.locator(".prompt:not(.unsettled) .summary")).toBeVisible();
    await expectToFit(ada, "Rematch");
    await button(ada, "Leave seat").click();
    await expectToFit(ada, "You would lose the match");
    await ada.keyboard.press("Escape");
    await granted(bo, { type: "stand" });
    await expect(cy.locator(".summary")).toBeVisible();
    await expectToFit(cy, "Your name");
  });

  test("fits with a queue, long names and the options open", async () => {
    const [ada, link] = await newRoom(suite, STILL);
    await enter(ada, link);
    await button(ada, "Room options").click();
    await ada.getByRole("radio", { name: "Winner stays Spectators" }).check();
    await ada.getByRole("combobox", { name: "First to" }).selectOption("3");
    await button(ada, "Save").click();
    const bo = await headless(suite, link, ACCENTED, SIT, READY);
    await button(ada, "Ready").click();
    await resign(bo);
    await until(bo, ({ room }) => room.round.replayStored);
    const next = await headless(suite, link, LONG_NAME);
    await button(ada, "Room options").click();
    await ada.getByRole("tab", { name: "People" }).click();
    await expectToFit(ada, "Make host");
    await ada.getByRole("tab", { name: "History" }).click();
    await expectToFit(ada, "Standings");
    await ada.keyboard.press("Escape");
    const [visitor, projector] = [await suite.open(link, STILL), await suite.open(`${link}/projector`, STILL)];

    await granted(next, QUEUE, { type: "say", text: "see you at the table" });
    await expectToFit(ada, "see you at the table");
    await ada.setViewportSize({ width: 320, height: 568 });
    expect((await ada.getByText("see you at the table").boundingBox()).x).toBeLessThan(160);
    await expectToFit(visitor, "Queue up");
    await expectToFit(projector, "Up next");
  });
});
