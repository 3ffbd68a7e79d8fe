import type { Page } from "@playwright/test";
import { test } from "vitest";
import { describeInBrowser, expect, hydrated, PHONE } from "./testing";
import { granted, headless, READY, SIT } from "./testing/headless";
import { button, connected, enter, inPlay, newRoom, say, setClock } from "./testing/room";
import { topOut } from "./testing/solo";
import { unreliable } from "./testing/wire";

const chatOf = (page: Page) => page.locator('[data-kind="chat"], [data-kind="pending"]');

describeInBrowser("requests", (suite) => {
  async function seated(options?) {
    const [ada, link] = await newRoom(suite, options);
    const network = await unreliable(ada);
    await enter(ada, link);
    return { ada, link, network, bo: await headless(suite, link, "Bo", SIT) };
  }

  test("a message whose reply is lost, and one typed offline before a reload, are each said once", async () => {
    const { ada, bo, network } = await seated();
    const said = () => bo.view.room?.log.filter(({ kind }) => kind === "chat").map(({ text }) => text);
    network.deafen();
    await say(ada, "one");
    await expect.poll(said).toEqual(["one"]);
    await network.cut();
    await say(ada, "two");
    await button(ada, "Ready").click();
    await expect(chatOf(ada)).toHaveText(["Sending… one", "Sending… two"]);
    await expect(ada.getByText("Ready: sending…")).toBeVisible();

    await ada.reload();
    await hydrated(ada);
    await expect(chatOf(ada)).toHaveText(["Ada: one", "Sending… two"]);
    network.mend();
    await expect(chatOf(ada)).toHaveText(["Ada: one", "Ada: two"]);
    await expect(button(ada, "Not yet")).toBeVisible();
    await expect(ada.getByText("sending…")).toBeHidden();
    await expect(ada.getByRole("textbox", { name: "Message" })).toHaveValue("");
    expect(said()).toEqual(["one", "two"]);
  });

  test("offline, Pause clock and Leave room wait for the relay", async () => {
    const { ada, bo, network } = await seated();
    await setClock(ada, "5", "0");
    await button(ada, "Start clock").click();
    await expect(ada.getByRole("log")).toContainText("started the clock");
    await network.cut();
    await button(ada, "Pause clock").click();
    await button(ada, "Leave room").click();
    await expect(ada.getByText("Pause clock, Leave room: sending…")).toBeVisible();
    await expect(ada.getByRole("timer")).toHaveClass(/running/);

    network.mend();
    await expect(ada).toHaveURL("/");
    await expect.poll(() => [bo.view.clock.running, bo.view.room?.seats[0]]).toEqual([false, null]);
  });

  test("a paste too long for a frame is refused beside the field, and comes back", async () => {
    const { ada } = await seated(PHONE);
    await button(ada, "Chat and more").click();
    await say(ada, "x".repeat(17_000));
    await expect(ada.getByRole("alert")).toHaveText("A message can have at most 300 characters.");
    const field = ada.getByRole("textbox", { name: "Message" });
    await expect(field).toHaveValue("x".repeat(17_000));
    const [alert, input] = [await ada.getByRole("alert").boundingBox(), await field.boundingBox()];
    expect(alert.y + alert.height).toBeLessThanOrEqual(input.y);
  });

  test("a player is told when new settings take their Ready back", async () => {
    const { ada, bo } = await seated();
    await button(ada, "Room options").click();
    await ada.getByRole("tab", { name: "People" }).click();
    await button(ada, "Make host").click();
    await button(ada, "Make host: sure?").click();
    await ada.keyboard.press("Escape");
    await button(ada, "Ready").click();
    await expect(button(ada, "Not yet")).toBeVisible();
    await granted(bo, { type: "configure", settings: { arrival: "queued" } });
    await expect(ada.getByRole("alert")).toHaveText("The settings changed, so you are no longer ready.");
  });

  test("the first tab takes its seat back when its copy is closed", async () => {
    const { ada, link } = await seated();
    const opening = ada.waitForEvent("popup");
    // Like a duplicated tab, this starts with a copy of the session's storage.
    await ada.evaluate((path) => void open(path), link);
    const copy = await opening;
    await connected(copy);
    await expect(button(ada, "Take over")).toBeVisible();
    await copy.close();
    await expect(button(ada, "Ready")).toBeVisible();
  });

  test("the offline banner keeps off the well, and stops saying to play on after a top-out", async () => {
    const { ada, bo, network } = await seated(PHONE);
    await granted(bo, READY);
    await button(ada, "Ready").click();
    await inPlay(ada);
    await network.cut();
    await expect(ada.locator(".alerts")).toContainText(/Play on.*You are late/);
    for (const [width, height] of [
      [1440, 900],
      [320, 568],
      [667, 331],
    ]) {
      await ada.setViewportSize({ width, height });
      const [alerts, well] = [await ada.locator(".alerts").boundingBox(), await ada.locator(".well").boundingBox()];
      expect(alerts.y + alerts.height <= well.y || alerts.x + alerts.width <= well.x, `${width}×${height}`).toBe(true);
    }
    await topOut(ada);
    await expect(ada.locator(".alerts")).toContainText("You topped out");
    await expect(ada.locator(".alerts")).not.toContainText("Play on");
  });
});
