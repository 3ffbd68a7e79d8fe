import { readFileSync } from "node:fs";
import { it } from "vitest";
import { describeInBrowser, expect, expectAccessible, hydrated, LAN_HOST, PHONE } from "./testing";
import { expectToFit } from "./testing/fit";
import { button, enter } from "./testing/room";

const answer = (page, verb) => page.getByRole("dialog").getByRole("button", { name: verb, exact: true }).click();
const heading = (page) => page.getByRole("heading", { level: 1 });

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function named(page, name) {
  await page.evaluate(
    (body) => fetch("/api/me", { method: "POST", body, headers: { "content-type": "application/json" } }),
    JSON.stringify({ name }),
  );
  return page;
}

describeInBrowser("a player's devices", (suite) => {
  it("are linked after a warning, signed out of a room, recovered, downloaded and deleted", async () => {
    const lan = `http://${LAN_HOST}:${suite.server.port}`;
    const laptop = await suite.newPage();
    // What a server that listens on every interface tells a visitor at localhost.
    const withLan = async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace('"lanOrigin":null', `"lanOrigin":"${lan}"`),
      });
    };
    await laptop.route("**/devices", withLan, { times: 1 });
    await laptop.request.post("/api/me", { data: { name: "Ada" } });
    await laptop.goto("/devices");
    await expect(laptop.getByText("You have none yet")).toBeVisible();
    await button(laptop, "Use on another device").click();
    await expectToFit(laptop, "Good once");
    await expect(laptop.getByRole("timer")).toHaveText(/^9:\d\d$/);
    await expectAccessible(laptop);
    const link = new URL((await laptop.getByRole("img", { name: "QR code" }).getAttribute("alt")).split(" ").at(-1));
    await expect(laptop.locator(".link-code")).toHaveText(link.pathname.replace(/.*\/(.{5})/, "$1-"));

    const phone = await named(await suite.open(`${lan}/link`, PHONE), "Bo");
    expect(link.origin).toBe(lan);
    await phone.goto(link.href);
    await expect(heading(phone)).toHaveText("Play here as Ada?");
    await expect(phone.getByRole("alert")).toContainText("plays as Bo, and gives up that name");
    await expectToFit(phone, "Nothing is deleted");
    await expectAccessible(phone);
    await button(phone, "Link anyway").click();
    await expect(heading(phone)).toHaveText("You are Ada here");
    await expect(laptop.getByRole("status")).toHaveText(/ on \w+ is now you too/);

    await button(laptop, "Make a recovery key").click();
    const key = await laptop.getByRole("textbox", { name: "Your recovery key" }).inputValue();
    expect(await downloaded(laptop, "Save as a file")).toContain(key);

    const { code } = await (await laptop.request.post("/api/rooms", { data: { sit: true } })).json();
    await enter(phone, `${lan}/r/${code}`);
    await expect(button(phone, "Ready")).toBeVisible();
    await laptop.getByRole("listitem").filter({ hasText: "Linked" }).getByRole("button").click();
    await answer(laptop, "Sign out");
    await expect(laptop.getByRole("listitem")).toHaveCount(1);
    await expect(phone.getByRole("alert")).toHaveText("This device has been signed out.");
    await button(phone, "Reload").click();
    await expect(button(phone, "Join")).toBeVisible();

    await phone.goto(`${lan}/link`);
    await hydrated(phone);
    const field = phone.getByRole("textbox", { name: "Code or recovery key" });
    await field.fill(key.slice(1));
    await field.press("Enter");
    await expect(phone.getByRole("alert")).toContainText("a recovery key has 25");
    await field.fill(key.toLowerCase().replaceAll("-", " "));
    await field.press("Enter");
    await button(phone, "Link this device").click();
    await phone.getByRole("link", { name: "Your devices" }).click();
    await expect(phone.getByRole("listitem")).toHaveCount(2);

    expect(await downloaded(phone, "Download my data")).toContain('"name": "Ada"');
    await button(phone, "Delete my data").click();
    await expect(phone.getByRole("dialog")).toContainText("a deleted player");
    await answer(phone, "Delete for good");
    await expect(heading(phone)).toHaveText("Your data is deleted");
    await laptop.reload();
    await expect(laptop.getByText("You have none yet")).toBeVisible();
    await expect(laptop.getByRole("main")).not.toContainText("Ada");
  });
});
