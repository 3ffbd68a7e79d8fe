import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, readBoard } from "./testing";
import { button, enter, newRoom, pressKeys, say, seatTwo, setClock, startRound } from "./testing/room";

const timer = (page) => page.getByRole("timer");

/** Notes every text that the clock shows, and each time that a glow or a banner begins. */
function watch(page) {
  return page.evaluate(() => {
    const seen = { texts: [], at: {}, glows: 0, banners: 0 };
    const showing = {};
    const look = () => {
      const text = document.querySelector("[role=timer]").textContent;
      if (seen.texts.at(-1) !== text) {
        seen.texts.push(text);
        seen.at[text] = performance.timeOrigin + performance.now();
      }
      for (const [name, selector] of Object.entries({ glows: ".glowing", banners: ".time-banner" })) {
        const shown = document.querySelector(selector) !== null;
        if (shown && !showing[name]) seen[name]++;
        showing[name] = shown;
      }
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(look).observe(document.querySelector(".table-clock"), everything);
    look();
    window.seen = seen;
  });
}
const seenBy = (page) => page.evaluate(() => window.seen);

describeInBrowser("the table clock", (suite) => {
  it("shows twelve seconds once each on two screens while one wall clock moves, then calls time once", async () => {
    const { ada, bo, link } = await seatTwo(suite);
    await setClock(ada, "", "12");
    await expect(timer(bo)).toHaveText("00:12");
    await Promise.all([watch(ada), watch(bo)]);
    await button(bo, "Start clock").click();
    await expect(button(ada, "Pause clock")).toBeVisible();
    await bo.evaluate(() => {
      const Real = Date;
      const moved = () => Real.now() + 3_600_000;
      window.Date = new Proxy(Real, {
        construct: (_, given) => (given.length > 0 ? new Real(...given) : new Real(moved())),
        get: (_, key) => (key === "now" ? moved : Real[key]),
      });
    });
    await Promise.all(
      [ada, bo].map((page) =>
        expect(page.locator(".time-banner")).toHaveText("Time on the Round!", { timeout: 30_000 }),
      ),
    );

    const cy = await enter(await suite.newPage(), link);
    await expect(timer(cy)).toHaveText("00:00");
    expect(await cy.locator(".time-banner").count()).toBe(0);
    await expect(button(cy, "clock")).toHaveCount(0);
    await expect(cy.getByRole("log").getByText("Time on the Round!")).toHaveText(["Ada calls: Time on the Round!"]);

    const seconds = Array.from({ length: 13 }, (_, gone) => `00:${`${12 - gone}`.padStart(2, "0")}`);
    const [first, second] = await Promise.all([seenBy(ada), seenBy(bo)]);
    for (const seen of [first, second]) expect(seen).toMatchObject({ texts: seconds, banners: 1, glows: 0 });
    const gapsMs = seconds.slice(1).map((text) => Math.abs(first.at[text] - second.at[text]));
    expect(gapsMs.sort((a, b) => a - b)[6]).toBeLessThan(250);

    await setClock(bo, "", "1");
    await button(bo, "Start clock").click();
    await expect(cy.locator(".time-banner")).toBeVisible();
  });

  it("is set from a prompt that says what is wrong, and glows only when it runs through 15:00", async () => {
    const [ada, link] = await newRoom(suite);
    await enter(ada, link);
    await watch(ada);
    await expect(timer(ada)).toHaveText("50:00");
    await timer(ada).click();
    const minutes = ada.getByRole("textbox", { name: "Minutes" });
    await expect(minutes).toBeFocused();
    await ada.keyboard.type("61");
    await button(ada, "OK").click();
    await expect(ada.getByRole("alert")).toHaveText("Minutes must be from 0 to 60.");
    await expect(minutes).toHaveValue("61");
    await expectAccessible(ada);
    await ada.keyboard.press("Escape");
    await expect(ada.getByRole("dialog")).toBeHidden();

    await setClock(ada, "60", "60");
    await button(ada, "Start clock").click();
    await button(ada, "Pause clock").click();
    await setClock(ada, "15", "");
    await setClock(ada, "15", "1");
    const { texts, glows } = await seenBy(ada);
    expect([...texts.slice(0, 2), ...texts.slice(-2), glows]).toEqual(["50:00", "01:01:00", "15:00", "15:01", 0]);
    await button(ada, "Start clock").click();
    await expect.poll(async () => (await seenBy(ada)).glows).toBe(1);

    await enter(ada, link);
    await expect(timer(ada)).toHaveText(/^14:|^15:00/);
    expect(await ada.locator(".glowing").count()).toBe(0);
    const { code } = await (await ada.request.post("/api/rooms", { data: {} })).json();
    await enter(ada, `/r/${code}`);
    await expect(timer(ada)).toHaveText("50:00");
  });

  it("keeps keys typed in fields from the game, and V with a modifier for the browser", async () => {
    const { ada, bo } = await seatTwo(suite);
    await setClock(bo, "20", "");
    await say(ada, "ready when you are");
    await startRound([ada, bo]);
    await expect(timer(ada)).toHaveText("20:00");
    const message = ada.getByRole("textbox", { name: "Message" });
    await expect(message).not.toBeFocused();
    const { left, piece } = await readBoard(ada);

    for (const field of [message, button(ada, "Set clock")]) {
      await field.click();
      await ada.locator("input:focus").waitFor();
      await ada.keyboard.type("v c");
      await ada.keyboard.press("ArrowLeft");
      await expect(ada.locator("input:focus")).toHaveValue("v c");
      await ada.keyboard.press("Escape");
    }
    await expect(ada.getByRole("dialog")).toBeHidden();
    for (const chord of ["Control+v", "Meta+v", "Alt+v"]) {
      await ada.keyboard.press(chord);
      expect(await readBoard(ada)).toMatchObject({ left, piece, rows: [] });
      expect(await ada.locator(".well").count()).toBe(1);
    }
    await ada.keyboard.press("v");
    await expect(ada.locator(".well")).toHaveCount(2);
    await pressKeys(ada, ["ArrowLeft"]);
    expect((await readBoard(ada)).left).toBe(left - 1);
  });
});
