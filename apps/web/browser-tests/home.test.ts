import { createRoom, until } from "@shadowdrop/client";
import { it } from "vitest";
import { DESKTOP, describeInBrowser, expect, expectAccessible, hydrated, PHONE, readBoard } from "./testing";
import { granted, headless, READY, resign, SIT } from "./testing/headless";
import { button, connected } from "./testing/room";

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const codeField = (page) => page.getByRole("textbox", { name: "Room code" });
const step = (page) => page.locator('.intro [aria-current="step"]');

async function roomOf(page) {
  await page.waitForURL(/\/r\/\w{6}$/);
  const { room } = await (await page.request.get(page.url().replace("/r/", "/api/rooms/"))).json();
  return { ...room, names: room.seats.map((seat) => room.members.find(({ id }) => id === seat?.member)?.name) };
}

describeInBrowser("the home page", (suite) => {
  it("makes a room and seats its creator before any script has run", async () => {
    const page = await suite.newPage({ ...DESKTOP, javaScriptEnabled: false });
    await page.goto("/");
    await nameField(page).fill("Zoë <b>");
    await button(page, "New room").click();
    expect((await roomOf(page)).names).toEqual(["Zoë <b>", undefined]);
  });

  it("keeps a name that was typed before hydration, and takes it to a room opened by its code", async () => {
    const link = await createRoom(suite.server.url);
    const page = await suite.newPage(PHONE);
    const named = nameField(page).fill("Ada");
    await page.route("**/*.js", (route) => named.then(() => route.continue()));
    await page.goto("/");
    await hydrated(page);

    await codeField(page).fill("hello");
    await button(page, "Open").click();
    await expect(page.getByRole("alert")).toContainText("six letters and digits");
    await expect(codeField(page)).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const code = link.slice(-6).toLowerCase();
    for (const typed of [` ${code.slice(0, 3)} ${code.slice(3)} `, `${link}?from=chat`]) {
      await codeField(page).fill(typed);
      await codeField(page).press("Enter");
      await page.waitForURL(link);
      await page.goBack();
      await expect(nameField(page)).toHaveAttribute("placeholder", "Ada");
    }
  });

  it("says when a code names no room, and keeps it to be corrected", async () => {
    const page = await suite.open("/");
    await codeField(page).fill("222222");
    await codeField(page).press("Enter");
    await expect(page.getByRole("alert")).toHaveText("There is no room with that code.");
    await expect(codeField(page)).toHaveValue("222222");
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });

  it("is the way on from the link of a room that does not exist", async () => {
    const page = await suite.open("/r/222222");
    await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Back to the start" }).click();
    await expect(button(page, "New room")).toBeVisible();
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });

  it("lists a quick match in public, seats the next guest in it, and remembers their round", async () => {
    const ada = await suite.open("/", { ...DESKTOP, reducedMotion: "reduce" });
    await expect(ada.getByText("Nobody is playing in public")).toBeVisible();
    const given = await nameField(ada).getAttribute("placeholder");

    const path = new URL(await createRoom(suite.server.url, { public: true })).pathname;
    const bo = await headless(suite, path, "<i>Bo</i>", SIT);
    const card = ada.getByRole("region", { name: "Public rooms" }).getByRole("link", { name: "<i>Bo</i>" });
    await expect(card).toContainText("Free seat");
    await expect(card).toHaveAttribute("href", path);

    await button(ada, "Quick match").click();
    expect((await roomOf(ada)).names).toEqual(["<i>Bo</i>", given]);
    await connected(ada);
    await button(ada, "Ready").click();
    await granted(bo, READY);
    await until(bo, ({ phase }) => phase === "playing");

    await ada.goto("/");
    await expect(card).toContainText("In play");
    const thumbnail = card.locator(".front");
    await expect(thumbnail).toHaveAttribute("data-rows", "");
    bo.input("hardDrop");
    await expect(thumbnail).toHaveAttribute("data-rows", /[A-Z]/);

    await resign(bo);
    const { room } = await until(bo, (view) => view.room.round.replayStored);
    await ada.reload();
    const recent = ada.getByRole("link", { name: "Won against <i>Bo</i>" });
    await expect(recent).toHaveAttribute("href", `/replay/${room.round.id}`);
    await expect(card).toContainText("Watch");
    await expectAccessible(ada);
  });

  it("takes a double click for one", async () => {
    const page = await suite.open("/", { ...DESKTOP, reducedMotion: "reduce" });
    const dropped = await button(page, "New room").evaluate((element) => {
      const prevented = [];
      document.addEventListener("submit", (event) => prevented.push(event.defaultPrevented));
      element.click();
      element.click();
      return prevented;
    });
    expect(dropped).toEqual([false, true]);
    expect((await roomOf(page)).names).toEqual([expect.stringMatching(/^\w+ \w+$/), undefined]);
  });

  it("asks for public rooms only while it is visible", async () => {
    const page = await suite.newPage({ ...DESKTOP, reducedMotion: "reduce" });
    await page.clock.install();
    await page.addInitScript(() => {
      const { fetch } = window;
      window.polls = 0;
      window.fetch = (url, init) => {
        if (url.endsWith("api/rooms")) window.polls++;
        return fetch(url, init);
      };
    });
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return window.polls;
      }, value);
    await page.goto("/");
    await expect(page.locator(".lobby")).not.toContainText("Looking for rooms");
    const polls = await setHidden(true);
    await page.clock.runFor(10_000);
    expect(await page.evaluate(() => window.polls)).toBe(polls);
    await setHidden(false);
    await expect.poll(() => page.evaluate(() => window.polls)).toBeGreaterThan(polls);
  });

  it("plays its introduction once, and lets it be skipped and played again", async () => {
    const page = await suite.open("/");
    await button(page, "Skip").click();
    await expect(button(page, "Show me")).toBeVisible();
    await page.reload();
    await hydrated(page);
    await expect(page.locator(".lobby")).not.toContainText("Looking for rooms");
    await expect(button(page, "Show me")).toBeVisible();

    await button(page, "Clear to attack").click();
    for (const name of ["The shadow behind it", "The other player's well"]) {
      await expect(page.getByRole("img", { name })).toHaveAttribute("data-rows", /LLLS\.\.\.ZOO\/LOOSS\.ZZOO$/);
    }
  });

  it("tells the introduction in still pictures to someone who wants less motion", async () => {
    const page = await suite.open("/", { ...DESKTOP, reducedMotion: "reduce" });
    await expect(step(page)).toContainText("Meet your shadow");
    await button(page, "Show me").click();
    await expect(step(page)).toContainText("Clear to attack");
    expect((await readBoard(page, "The other player's well")).rows.at(-1)).toBe("LOOSS.ZZOO");
    await expect(button(page, "Skip")).toHaveCount(0);
  });
});
