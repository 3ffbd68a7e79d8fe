import { launch } from "@shadowdrop/testing/command";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated } from "./testing";
import { boardOf, dropOut, openDuo, plug, skipCountdown, tapPad, unplug } from "./testing/duo";
import { expectToFit } from "./testing/fit";
import { press } from "./testing/solo";

const [A, START, UP, LEFT, RIGHT] = [0, 9, 12, 14, 15];
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

const heading = (page, name) => page.getByRole("heading", { name });
const score = (page) => page.locator(".duo-name b");
const leftsOf = async (page) => [(await boardOf(page, "Ann")).left, (await boardOf(page, "Bo")).left];
const settled = (page) => page.locator(".unsettled").waitFor({ state: "detached" });

async function expectShifts(page, shifts, act) {
  const before = await leftsOf(page);
  await act();
  await expect.poll(() => leftsOf(page)).toEqual(before.map((left, seat) => left + shifts[seat]));
}

describeInBrowser("two on one device", (suite) => {
  it("finishes a match with two sets of keys, through a hidden tab and a reload, with replays that verify", async () => {
    const page = await openDuo(suite, { handicap: [0, 12] });
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press(page, "Rules");
    await page.getByRole("radio", { name: "Queued" }).check();
    await page.getByRole("radio", { name: "Bonus" }).check();
    await type("Escape");
    await page.getByRole("button", { name: "Name and controls" }).last().click();
    await page.getByRole("slider", { name: "ARR" }).fill("0");
    await press(page, "Add a key for Hard drop");
    await type("w");
    await expect(page.getByText(/Ann. has that key/)).toBeVisible();
    await type("l", "Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await type("a");
    await expect(page.getByRole("button", { name: "Start" })).toBeDisabled();
    await type("ArrowLeft");
    await expect(page.getByRole("button", { name: "Start" })).toBeFocused();
    await type("Enter");
    await skipCountdown(page);
    await expectShifts(page, [-1, 2], () => type("a", "ArrowRight", "ArrowRight"));
    await type("w");
    await expect.poll(async () => (await boardOf(page, "Ann", "shadow")).rows).not.toEqual([]);
    expect((await boardOf(page, "Bo", "shadow")).rows).toHaveLength(12);
    await dropOut(page, () => type("l"));
    await expect(heading(page, /Ann. won the round/)).toBeVisible();

    await type("Enter");
    await skipCountdown(page);
    await type("w");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await expect(heading(page, "Paused")).toBeVisible();
    await press(page, "End the match");
    await press(page, "Keep playing");
    const paused = await boardOf(page, "Ann");
    await page.reload();
    await hydrated(page);
    await expect(score(page)).toHaveText(["1", "0"]);
    expect(await boardOf(page, "Ann")).toEqual(paused);

    await type("a", "l");
    await expect(heading(page, "Paused")).toBeVisible();
    await type("p");
    await skipCountdown(page);
    await dropOut(page, () => type("l"));
    await expect(heading(page, /Ann. took the match/)).toBeVisible();
    await settled(page);
    for (const [round, form] of [
      ["Round 1", /compact/],
      ["Round 2", /text/],
    ]) {
      await page.getByRole("combobox", { name: "Round" }).selectOption(round);
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, form)]);
      const verified = await launch(["verify", await download.path()]).exited;
      expect(verified).toMatchObject({ status: 0, stdout: expect.stringMatching(/Ann.* won/) });
    }
    await press(page, "Watch the replay");
    for (const term of ["Bonus attacks", "Queued arrival", "12 grey rows"])
      await expect(page.getByText(term)).toBeVisible();
    await page.goBack();
    await page.getByRole("button", { name: "Rematch" }).press("Enter");
    await expect(score(page)).toHaveText(["0", "0"]);
  });

  it("finishes a match with two pads, one of which is unplugged and comes back under a new index", async () => {
    const page = await openDuo(suite, { firstTo: 1, handicap: [12, 0] });
    for (const index of [0, 1]) await plug(page, index);
    await tapPad(page, 1, A);
    await tapPad(page, 0, START);
    await expect(page.getByText(/Playing with gamepad/)).toHaveText([/2/, /1/]);
    await tapPad(page, 0, START);
    await skipCountdown(page);
    await expectShifts(page, [-1, 1], async () => {
      await page.keyboard.press("a");
      await tapPad(page, 1, LEFT);
      await tapPad(page, 0, RIGHT);
    });

    await unplug(page, 1);
    await expect(page.getByText("The gamepad is unplugged")).toBeVisible();
    await tapPad(page, 0, START);
    await expect(page.locator(".play.live")).toHaveCount(0);
    await plug(page, 3);
    await expect(heading(page, "Paused")).toBeVisible();
    await page.clock.fastForward(1000);
    await tapPad(page, 3, START);
    await skipCountdown(page);
    await dropOut(page, () => tapPad(page, 3, UP));
    await expect(heading(page, /Bo. took the match/)).toBeVisible();
    await settled(page);
    await tapPad(page, 0, START);
    await expect(score(page)).toHaveText(["0", "0"]);
  });

  it("finishes a match on a tablet, with a finger on each side at once", async () => {
    const page = await openDuo(suite, { firstTo: 1, handicap: [12, 0] }, TABLET);
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...fingers) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    const joins = await page.getByRole("button", { name: "Join" }).all();
    const boxes = await Promise.all(joins.map((join) => join.boundingBox()));
    await touch("touchStart", ...boxes.map(({ x, y }) => [x + 20, y + 20]));
    await touch("touchEnd");
    await page.getByRole("button", { name: "Start" }).tap();
    await skipCountdown(page);

    const cell = (await page.locator(".well").first().boundingBox()).width / 10;
    await expectShifts(page, [-2, 1], async () => {
      await touch("touchStart", [250, 400], [750, 400]);
      await touch("touchMove", [250 - 2.5 * cell, 400], [750 + 1.5 * cell, 400]);
      await touch("touchEnd");
    });
    await dropOut(page, async () => {
      await touch("touchStart", [100, 200], [950, 400]);
      await touch("touchMove", [100, 700], [950, 400]);
      await touch("touchEnd");
    });
    await expect(heading(page, /Bo. took the match/)).toBeVisible();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  it("takes keys beside a pad, and fits a phone", async () => {
    const page = await openDuo(suite, { firstTo: 1, handicap: [12, 0] }, { reducedMotion: "reduce" });
    await page.keyboard.press("ArrowUp");
    await plug(page, 0);
    await tapPad(page, 0, A);
    await expectToFit(page, "Playing with gamepad");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await skipCountdown(page);
    await expectShifts(page, [1, -1], () => Promise.all([tapPad(page, 0, RIGHT), page.keyboard.press("ArrowLeft")]));
    await dropOut(page, () => tapPad(page, 0, UP));
    await expectToFit(page, "Pieces a second");
  });
});
