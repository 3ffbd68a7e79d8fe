import { until } from "@shadowdrop/client";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, PHONE_LANDSCAPE } from "./testing";
import { granted, headless, READY, resign, SIT } from "./testing/headless";
import { button, drop, enter, inPlay, newRoom, say, setClock } from "./testing/room";
import { interpose } from "./testing/wire";

describeInBrowser("a player's keys in a room", (suite) => {
  async function facingBo(options, wire) {
    const [ada, link] = await newRoom(suite, options);
    if (wire) await interpose(ada, wire);
    await enter(ada, link);
    return { ada, bo: await headless(suite, link, "Bo", SIT) };
  }

  it("are the game's when a round starts under a dialog, after a message, and while a set clock is unanswered", async () => {
    let deaf = false;
    const fromPage = (message) => (deaf && message.type === "request" ? null : message);
    const { ada, bo } = await facingBo(undefined, { fromPage });
    await button(ada, "Ready").click();
    await button(ada, "Nudge").click();
    await expect(ada.getByRole("alert")).toHaveText(/You nudged .Bo/);
    await button(ada, "Settings").click();
    await expect(ada.getByRole("dialog")).toBeVisible();
    await granted(bo, READY);
    await inPlay(ada);
    await expect(ada.getByRole("dialog")).toHaveCount(0);
    const cellsAfterDrop = async () => (await drop(ada)).join("").replaceAll(".", "").length;
    expect(await cellsAfterDrop()).toBe(4);

    await say(ada, "good luck");
    expect(await cellsAfterDrop()).toBe(8);
    await until(bo, ({ room }) => room.log.at(-1).text === "good luck");

    deaf = true;
    await setClock(ada, "7", "");
    await expect(ada.getByRole("timer")).toHaveText("07:00");
    expect(await cellsAfterDrop()).toBe(12);
  });

  it("stay with a prompt that is being filled in, which goes for good with the seat", async () => {
    const { ada, bo } = await facingBo(PHONE_LANDSCAPE);
    await granted(bo, READY);
    await expect(ada.getByRole("img", { name: "Your board" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(ada);
    await button(ada, "Ready").tap();
    await resign(bo);
    await button(ada, "Rematch").tap();
    await button(ada, "Set clock").tap();
    await granted(bo, READY);
    await inPlay(ada);
    await expect(ada.getByRole("textbox", { name: "Minutes" })).toBeFocused();

    await resign(bo);
    await button(ada, "Leave seat").dispatchEvent("click");
    await button(ada, "Join").tap();
    await expect(button(ada, "Ready")).toBeVisible();
    await expect(ada.getByRole("dialog")).toHaveCount(0);
  });
});
