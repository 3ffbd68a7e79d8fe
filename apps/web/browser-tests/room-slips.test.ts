import type { Locator } from "@playwright/test";
import { test } from "vitest";
import { describeInBrowser, expect, PHONE } from "./testing";
import { granted, headless, READY, SIT } from "./testing/headless";
import { button, enter, inPlay, newRoom, pressKeys, setClock } from "./testing/room";
import { stopTime } from "./testing/time";

async function middleOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks, and again at the same spot as soon as `next` shows. The page's timers stand still meanwhile. */
async function slip(control: Locator, next: Locator): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const spot = await middleOf(control);
  await stopTime(page);
  await page.mouse.click(...spot);
  await expect(next).toBeVisible();
  await page.mouse.click(...spot);
  await page.clock.resume();
}

describeInBrowser("slips in a room", (suite) => {
  async function seated(options?) {
    const [ada, link] = await newRoom(suite, options);
    await ada.clock.install();
    await enter(ada, link);
    return { ada, link, bo: await headless(suite, link, "Bo", SIT, READY) };
  }

  /** The log once all that the page has sent so far is in it. */
  async function settledLog(page): Promise<string> {
    const field = page.getByRole("textbox", { name: "Message" });
    await field.fill("end");
    await field.press("Enter");
    await expect(page.locator('[data-kind="chat"]')).toHaveText(/end$/);
    return page.getByRole("log").innerText();
  }

  test("the second half of a double click does nothing, whatever has come under it", async () => {
    const { ada, bo } = await seated();
    await setClock(ada, "5", "0");
    await slip(button(ada, "Start clock"), button(ada, "Pause clock"));
    await button(ada, "Ready").click();
    await inPlay(ada);
    await slip(button(ada, "Resign"), button(ada, "Leave seat"));
    await expect(ada.getByRole("dialog")).toBeHidden();
    expect(await settledLog(ada)).not.toMatch(/paused|left their seat/);
    await button(ada, "Pause clock").click();
    await expect.poll(() => bo.view.clock.running).toBe(false);
  });

  test("a double click on Queue up joins the queue and stays in it", async () => {
    const response = await (await suite.newPage()).request.post("/api/rooms", { data: {} });
    const link = `/r/${(await response.json()).code}`;
    const cy = await suite.newPage();
    await cy.clock.install();
    const host = await headless(suite, link, "Ada", SIT);
    await headless(suite, link, "Bo", SIT);
    await enter(cy, link);
    await granted(host, { type: "configure", settings: { winnerStays: true } });
    await slip(button(cy, "Queue up"), button(cy, "Step out"));
    expect(await settledLog(cy)).not.toMatch(/left the queue/);
  });

  test("taps that go on after a top-out do not press Rematch, and the replay stays within reach", async () => {
    const { ada, bo } = await seated(PHONE);
    await button(ada, "Ready").click();
    await inPlay(ada);
    await stopTime(ada);
    await pressKeys(ada, Array(20).fill("Space"));
    await ada.clock.runFor(100);
    await expect(button(ada, "Rematch")).toBeVisible();
    for (let tap = 0; tap < 4; tap++) {
      await ada.touchscreen.tap(...(await middleOf(button(ada, "Rematch"))));
      await ada.clock.runFor(500);
    }
    await ada.clock.resume();
    await expect(ada.locator(".prompt.unsettled")).toBeHidden();
    await expect(button(ada, "Rematch")).toBeVisible();

    const replay = bo.view.room?.round?.id;
    await granted(bo, READY);
    await button(ada, "Rematch").tap();
    await expect(ada.getByRole("log").getByRole("link", { name: /won round 1/ })).toHaveAttribute(
      "href",
      new RegExp(`${replay}$`),
    );
  });

  test("Leave room asks before it resigns another tab's round", async () => {
    const { ada, link, bo } = await seated();
    const second = await enter(await ada.context().newPage(), link);
    await button(ada, "Ready").click();
    await inPlay(ada);
    await button(second, "Leave room").click();
    const question = second.getByRole("dialog");
    await expect(question).toContainText("You would resign the round that you are playing in another tab.");
    await second.keyboard.press("Enter");
    expect(await settledLog(second)).not.toMatch(/won round/);

    await button(second, "Leave room").click();
    await question.getByRole("button", { name: "Leave room" }).click();
    await expect(second).toHaveURL("/");
    await expect.poll(() => bo.view.room?.log.map(({ code }) => code)).toContain("roundWon");
  });
});
