import { createRoom } from "@shadowdrop/client";
import { it } from "vitest";
import { describeInBrowser, expect, PHONE } from "./testing";
import { expectToFit } from "./testing/fit";
import { headless, SIT } from "./testing/headless";
import { button } from "./testing/room";

const STILL = { ...PHONE, reducedMotion: "reduce" } as const;

describeInBrowser("the home and fault pages", (suite) => {
  it("fit every screen, with a long name in the lobby and a refusal", async () => {
    const path = new URL(await createRoom(suite.server.url, { public: true })).pathname;
    await headless(suite, path, "W".repeat(32), SIT);
    const page = await suite.open("/", STILL);
    await expectToFit(page, "Free seat");
    await button(page, "Open").click();
    await page.evaluate(() => scrollTo(0, 0));
    await expectToFit(page, "A room code is");

    await page.goto("/r/ABC234");
    await expectToFit(page, "No such room");
    await page.route("**/solo-page-*.js", (route) => route.abort());
    await page.goto("/solo");
    await expectToFit(page, "Something went wrong");
    expect(suite.errors.splice(0).filter((error) => !/404|Failed to (load|fetch)/.test(error))).toEqual([]);
  });

  it("tell a browser that is too old, though it can run no script of ours", async () => {
    const page = await suite.open("/solo", STILL);
    const notice = page.getByText("This browser is too old");
    await expect(notice).toBeHidden();

    const old = await suite.newPage({ ...STILL, javaScriptEnabled: false });
    await old.route("**/*.css", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(":has(", ":unknown(") });
    });
    await old.goto("/solo");
    await expect(old.getByText(/too old.*Firefox 121/)).toBeInViewport({ ratio: 1 });
  });
});
