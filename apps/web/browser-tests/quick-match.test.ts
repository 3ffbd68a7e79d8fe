import { createGuest, until } from "@shadowdrop/client";
import { enter } from "@shadowdrop/testing/sessions";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, readBoard } from "./testing";
import { expectToFit } from "./testing/fit";
import { granted, READY } from "./testing/headless";
import { button, connected, inPlay } from "./testing/room";

/** Runs in the page, where the wait for the offer of a bot is then over at once. */
function hurryOffer() {
  const later = setTimeout;
  window.setTimeout = (work, ms) => later(work, ms > 9000 && ms <= 10_000 ? 0 : ms);
}

describeInBrowser("a quick match with nobody there", (suite) => {
  it("offers a bot, keeps the seat free, and breaks in for a person without taking a key for Ready", async () => {
    const { url } = suite.server;
    const ada = await suite.newPage({ reducedMotion: "reduce" });
    await ada.addInitScript(hurryOffer);
    await ada.goto("/");
    await button(ada, "Quick match").click();
    await connected(ada);
    await expect(ada.getByText("1 person online")).toBeVisible();
    await expect(ada.getByText("Invite a friend")).toBeHidden();
    await expectToFit(ada, "Play the Beginner bot");
    await expectAccessible(ada);

    await button(ada, "Ready").click();
    await expect(button(ada, "Not yet")).toBeVisible();
    await button(ada, "Play the Beginner bot").click();
    await expectToFit(ada, "Still looking");
    await inPlay(ada);
    await ada.keyboard.press("Space");
    const { rows } = await readBoard(ada);

    const account = await createGuest(url, "Bo");
    const headers = { authorization: `Bearer ${account.token}` };
    const { code } = await (await fetch(`${url}/api/quick-match`, { method: "POST", headers })).json();
    await ada.waitForFunction(() => document.title === "Your opponent is here");
    const bo = await enter(`${url}/r/${code}`, account);
    await granted(bo, READY);
    const strayKeys = async () => {
      for (const key of ["Space", "Enter", "r", "p", "ArrowUp"]) await ada.keyboard.press(key);
    };
    await strayKeys();
    await expectToFit(ada, "Back to the bot");
    await expectAccessible(ada);
    await strayKeys();
    await expect(ada.getByRole("heading", { name: /Bo.? is here/ })).toBeFocused();
    expect([(await readBoard(ada)).rows, bo.view.room.seats[0].ready]).toEqual([rows, false]);

    for (const key of ["Tab", "Enter"]) await ada.keyboard.press(key);
    await until(bo, ({ phase }) => phase === "countdown");
    await expect(ada.locator(".warm-up")).toBeHidden();
  });
});
