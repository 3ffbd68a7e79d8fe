import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, LAN_HOST, PHONE, readBoard } from "./testing";
import { button, enter, expectRows, inPlay, join, newRoom, say } from "./testing/room";

describeInBrowser("guests in a room", (suite) => {
  it("get from a plain-http link to a finished round on a phone, by touch", async () => {
    const origin = `http://${LAN_HOST}:${suite.server.port}`;
    const [ada, link] = await newRoom(suite);
    const cookies = await ada.context().cookies();
    await ada.context().addCookies(cookies.map((cookie) => ({ ...cookie, domain: LAN_HOST })));
    await enter(ada, origin + link);
    expect(await ada.evaluate(() => isSecureContext)).toBe(false);
    await expect(ada.getByRole("img", { name: `QR code for ${origin}${link}` })).toBeVisible();
    await button(ada, "Copy").click();
    await expect(button(ada, "Copied")).toBeVisible();
    const message = ada.getByRole("textbox", { name: "Message" });
    await message.press("ControlOrMeta+v");
    await expect(message).toHaveValue(origin + link);
    await message.press("Enter");
    await ada.evaluate(() => Object.assign(document, { execCommand: () => false }));
    await button(ada, "Cop").click();
    await expect(ada.getByRole("alert")).toContainText("would not copy");
    expect(await button(ada, "Copied").count()).toBe(0);
    await expectAccessible(ada);

    await button(ada, "Practise").click();
    await button(ada, "Ready").click();
    await inPlay(ada);
    await ada.keyboard.press("Space");
    expect((await readBoard(ada)).rows).not.toEqual([]);
    await expectAccessible(ada);

    const guest = await enter(await suite.newPage(PHONE), origin + link);
    await expectAccessible(guest);
    await button(guest, "Join").tap();
    await button(ada, "Nudge").click();
    await Promise.all([
      guest.waitForFunction(() => document.title === "Ready to play?"),
      expect(guest.getByRole("alert")).toHaveText(/Ada. nudges you/),
    ]);
    await button(guest, "Ready").tap();
    await expect(ada.getByRole("img", { name: "Opponent's board" })).toBeVisible();
    await inPlay(ada, guest);
    await expectRows(ada, "Your board", []);

    const fingers = await guest.context().newCDPSession(guest);
    const flickDown = async () => {
      const start = Date.now() / 1000;
      const steps = [["touchStart", 300], ["touchMove", 380], ["touchMove", 520], ["touchEnd"]];
      for (const [step, [type, y]] of steps.entries()) {
        const touchPoints = y ? [{ x: 150, y }] : [];
        await fingers.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.01 });
      }
    };
    await flickDown();
    const { rows } = await readBoard(guest);
    expect(rows).not.toEqual([]);
    await expectRows(ada, "Opponent's board", rows);
    // A flick after the top-out would be the browser's own fling, which swallows the next tap.
    while ((await readBoard(guest)).piece) await flickDown();
    await expect(guest.getByRole("status")).toHaveText("You lost");
    await expect(ada.getByRole("status")).toHaveText("You won");

    await button(guest, "Chat and more").tap();
    await guest.getByRole("textbox", { name: "Message" }).fill("well played");
    await button(guest, "Send").tap();
    await expect(guest.getByRole("log").getByText(link)).toBeInViewport();
    await expect(ada.getByRole("log")).toContainText("well played");
    await expectAccessible(guest);
  });

  it("keep their words as text, and get them back with the cause when they are refused", async () => {
    const name = "</script><img src=x>😀مرحبا";
    const text = "<script>alert(1)</script> <b>&amp; שלום";
    const [ada, link] = await newRoom(suite);
    const bo = await enter(await suite.newPage(), link);
    const nameField = bo.getByRole("textbox", { name: "Your name" });
    await nameField.fill("n".repeat(33));
    await button(bo, "Join").click();
    await expect(bo.getByRole("alert")).toContainText("at most 32 characters");
    await expect(nameField).toHaveValue("n".repeat(33));
    await join(bo, name);
    await say(bo, "m".repeat(301));
    await expect(bo.getByRole("alert")).toContainText("at most 300 characters");
    await expect(bo.getByRole("textbox", { name: "Message" })).toHaveValue("m".repeat(301));
    await say(bo, text);

    const expectAsText = async (page) => {
      await expect(page.locator("[data-kind=chat] bdi")).toHaveText([name, text]);
      await expect(page.locator("bdi.player-name", { hasText: name })).toBeVisible();
      await expect(page.locator("main img, main script, [role=log] b")).toHaveCount(0);
    };
    await expectAsText(bo);
    await expectAsText(await enter(ada, link));

    await button(bo, "Change name").click();
    await bo.getByRole("textbox", { name: "New name" }).fill("Bo");
    await button(bo, "Save").click();
    await expect(ada.locator(".player-name")).toHaveText(["Ada", "Bo"]);

    await button(ada, "Room options").click();
    await ada.getByRole("tab", { name: "People" }).click();
    await button(ada, "Remove").click();
    await ada.keyboard.press("Enter");
    await expect(bo.getByRole("alert")).toHaveText("The host has removed you from this room.");
  });
});
